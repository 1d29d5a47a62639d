package dev.cantrip.net.tcp;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.concurrent.Future;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Opens a server's end with TLS. It looks at the first byte, so that a client without TLS can be told why it is refused. */
@SuppressWarnings("FutureReturnValueIgnored") // A handshake's failure ends its connection.
final class ServerHandshake extends ByteToMessageDecoder {
    private final TcpConnection connection;
    private final Supplier<SslHandler> handlers;
    private final long millis;

    /** @param millis how long the client has, from now */
    ServerHandshake(TcpConnection connection, Supplier<SslHandler> handlers, long millis) {
        this.connection = connection;
        this.handlers = handlers;
        this.millis = millis;
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        Future<?> deadline = context.executor()
                .schedule(
                        () -> connection.failToOpen("The client did not finish the TLS handshake in time."),
                        millis,
                        TimeUnit.MILLISECONDS);
        connection.whenClosed().addListener(closed -> deadline.cancel(false));
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> unused) {
        if (in.getByte(in.readerIndex()) != Tls.HANDSHAKE) {
            connection.refuse("The server uses TLS, and the client does not. Connect with the server's join string.");
            context.pipeline().remove(this);
            return;
        }
        SslHandler tls = handlers.get();
        tls.setHandshakeTimeoutMillis(0);
        tls.handshakeFuture().addListener(done -> {
            if (done.isSuccess()) {
                connection.opened();
            } else {
                connection.failToOpen(
                        "The client broke off the TLS handshake, as one does that expects another certificate.");
            }
        });
        context.pipeline().replace(this, null, tls);
    }
}
