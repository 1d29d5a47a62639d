package dev.cantrip.plugin.weaving;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Rewrites one method as {@code call = Hooks.enter(); try { body } finally { Hooks.leave(call); }}, with {@code
 * Hooks.loop()} before each backward jump. It extends the frames that are there, since computing them would load classes.
 */
final class MethodWeaver extends MethodSurvey {
    private static final String OBJECT = "java/lang/Object";
    private static final String LOGGER = "Lorg/slf4j/Logger;";
    private static final int MORE_STACK = 2;

    private final boolean brackets;
    private final boolean hasFrames;

    /** The slot of the new local variable. */
    private final int call;

    private final Label body = new Label();
    private boolean inBracket;

    MethodWeaver(String name, MethodVisitor next, MethodSurvey survey, boolean hasFrames) {
        super(name, next);
        brackets = survey.needsBracket();
        call = survey.locals();
        this.hasFrames = hasFrames;
    }

    @Override
    void atStartOfBody() {
        if (brackets) {
            hook("enter", "()L" + OBJECT + ";");
            mv.visitVarInsn(Opcodes.ASTORE, call);
            mv.visitLabel(body);
            inBracket = true;
        }
    }

    @Override
    void beforeBackwardJump() {
        hook("loop", "()V");
    }

    @Override
    public void visitFrame(int type, int localCount, Object[] local, int stackCount, Object[] stack) {
        List<Object> locals = new ArrayList<>(Arrays.asList(local).subList(0, localCount));
        if (inBracket) {
            int slots = locals.stream()
                    .mapToInt(each -> each.equals(Opcodes.LONG) || each.equals(Opcodes.DOUBLE) ? 2 : 1)
                    .sum();
            for (; slots < call; slots++) {
                locals.add(Opcodes.TOP);
            }
            locals.add(OBJECT);
        }
        mv.visitFrame(type, locals.size(), locals.toArray(), stackCount, stack);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        boolean readsLog = opcode == Opcodes.GETFIELD && name.equals("log") && descriptor.equals(LOGGER);
        if (readsLog) {
            mv.visitInsn(Opcodes.DUP);
        }
        super.visitFieldInsn(opcode, owner, name, descriptor);
        if (readsLog) {
            hook("log", "(L" + OBJECT + ";" + LOGGER + ")" + LOGGER);
        }
    }

    @Override
    public void visitInsn(int opcode) {
        if (inBracket && opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
            leave();
        }
        super.visitInsn(opcode);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
        if (inBracket) {
            var handler = new Label();
            // Added last, so that the method's own handlers come first.
            mv.visitTryCatchBlock(body, handler, handler, null);
            mv.visitLabel(handler);
            if (hasFrames) {
                visitFrame(Opcodes.F_NEW, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
            }
            leave();
            mv.visitInsn(Opcodes.ATHROW);
        }
        mv.visitMaxs(maxStack + MORE_STACK, maxLocals + 1);
    }

    private void leave() {
        mv.visitVarInsn(Opcodes.ALOAD, call);
        hook("leave", "(L" + OBJECT + ";)V");
    }

    private void hook(String name, String descriptor) {
        mv.visitMethodInsn(Opcodes.INVOKESTATIC, Weaver.HOOKS, name, descriptor, false);
    }
}
