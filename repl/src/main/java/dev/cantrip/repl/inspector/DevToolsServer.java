package dev.cantrip.repl.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetSocketAddress;
import java.nio.channels.spi.SelectorProvider;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.graalvm.shadowed.org.json.JSONArray;
import org.graalvm.shadowed.org.json.JSONObject;
import org.jspecify.annotations.Nullable;

/**
 * The port: the pages by which a debugger finds it, and one client's WebSocket.
 *
 * <p>A web page can reach the loopback address too. It cannot guess the socket's path, and cannot read the page that gives
 * it, since that is served only under this machine's own names.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A write or a close that fails means that the client has gone.
final class DevToolsServer implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final Pattern THIS_MACHINE = Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");
    private static final int LONGEST_REQUEST = 8 << 10;
    private static final int LONGEST_MESSAGE = 16 << 20;

    private final String id = UUID.randomUUID().toString();
    private final Relay relay;
    private final EventLoopGroup thread = new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory("cantrip-inspector", true), NioIoHandler.newFactory());
    private final Channel listening;
    private @Nullable Channel client;

    /** Takes the port. Connections wait until {@link #admit}. */
    DevToolsServer(int port, Relay relay) {
        this.relay = relay;
        ChannelFuture bound = new ServerBootstrap()
                .group(thread)
                .channelFactory(
                        () -> new NioServerSocketChannel(SelectorProvider.provider(), SocketProtocolFamily.INET))
                .option(ChannelOption.AUTO_READ, false)
                .childHandler(new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel channel) {
                        channel.pipeline()
                                .addLast(new HttpServerCodec(), new HttpObjectAggregator(LONGEST_REQUEST), new Pages())
                                .addLast(new WebSocketServerProtocolHandler("/" + id, null, false, LONGEST_MESSAGE))
                                .addLast(new WebSocketFrameAggregator(LONGEST_MESSAGE), new Messages());
                    }
                })
                .bind(LOOPBACK, port)
                .awaitUninterruptibly();
        listening = bound.channel();
        if (!bound.isSuccess()) {
            close();
            throw new CantripException(
                    "Cannot listen for a debugger on " + LOOPBACK + ":" + port + ": "
                            + bound.cause().getMessage()
                            + ". Name another port with --inspect=PORT, or any that is free with --inspect=0.",
                    Origin.UNKNOWN,
                    bound.cause());
        }
    }

    void admit() {
        listening.config().setAutoRead(true);
    }

    String socketAddress() {
        return "ws://" + LOOPBACK + ":" + ((InetSocketAddress) listening.localAddress()).getPort() + "/" + id;
    }

    /** Its last messages go out first. */
    @Override
    public void close() {
        thread.submit(() -> client == null ? null : client.close()).awaitUninterruptibly();
        thread.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    }

    private final class Pages extends SimpleChannelInboundHandler<FullHttpRequest> {
        @Override
        protected void channelRead0(ChannelHandlerContext connection, FullHttpRequest request) {
            String host = request.headers().get(HttpHeaderNames.HOST, "");
            String path = new QueryStringDecoder(request.uri()).rawPath();
            if (!THIS_MACHINE.matcher(host).matches()) {
                answer(connection, HttpResponseStatus.FORBIDDEN, "Ask for localhost or " + LOOPBACK + ".");
            } else if (request.uri().equals("/" + id) && client == null) {
                connection.fireChannelRead(request.retain());
            } else if (path.equals("/" + id)) {
                answer(connection, HttpResponseStatus.CONFLICT, "Another debugger is attached.");
            } else {
                switch (path) {
                    case "/json", "/json/list" -> answer(connection, HttpResponseStatus.OK, targets(host));
                    case "/json/version" ->
                        answer(
                                connection,
                                HttpResponseStatus.OK,
                                new JSONObject(Map.of("Browser", "Cantrip", "Protocol-Version", "1.2")));
                    case "/json/protocol" -> answer(connection, HttpResponseStatus.OK, Protocol.description());
                    default -> answer(connection, HttpResponseStatus.NOT_FOUND, "See /json/list.");
                }
            }
        }

        /** The address is the one that was asked for, which holds through a forwarded port. */
        private JSONArray targets(String host) {
            String socket = host + "/" + id;
            return new JSONArray(List.of(Map.of(
                    "id", id,
                    "type", "node",
                    "title", "Cantrip",
                    "description", "Cantrip",
                    "url", "file://",
                    "webSocketDebuggerUrl", "ws://" + socket,
                    "devtoolsFrontendUrl", "devtools://devtools/bundled/js_app.html?v8only=true&ws=" + socket)));
        }

        private void answer(ChannelHandlerContext connection, HttpResponseStatus status, Object body) {
            var response = new DefaultFullHttpResponse(
                    HttpVersion.HTTP_1_1, status, Unpooled.copiedBuffer(body.toString(), UTF_8));
            response.headers()
                    .set(HttpHeaderNames.CONTENT_TYPE, body instanceof String ? "text/plain" : "application/json")
                    .set(HttpHeaderNames.CONNECTION, "close")
                    .setInt(HttpHeaderNames.CONTENT_LENGTH, response.content().readableBytes());
            connection.writeAndFlush(response).addListener(ChannelFutureListener.CLOSE);
        }
    }

    private final class Messages extends SimpleChannelInboundHandler<TextWebSocketFrame> {
        @Override
        public void userEventTriggered(ChannelHandlerContext connection, Object event) {
            if (event instanceof WebSocketServerProtocolHandler.HandshakeComplete) {
                if (client == null) {
                    client = connection.channel();
                    relay.attach(message -> connection.writeAndFlush(new TextWebSocketFrame(message)));
                } else {
                    connection.close();
                }
            }
        }

        @Override
        protected void channelRead0(ChannelHandlerContext connection, TextWebSocketFrame message) {
            if (connection.channel().equals(client)) {
                relay.fromClient(message.text());
            }
        }

        @Override
        public void channelInactive(ChannelHandlerContext connection) {
            if (connection.channel().equals(client)) {
                client = null;
                relay.detach();
            }
        }

        /** A client that does not speak the protocol is let go, and the scripts go on. */
        @Override
        public void exceptionCaught(ChannelHandlerContext connection, Throwable cause) {
            connection.close();
        }
    }
}
