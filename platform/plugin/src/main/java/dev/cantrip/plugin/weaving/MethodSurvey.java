package dev.cantrip.plugin.weaving;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Follows a method's code, and finds the two kinds of place that matter: each backward jump, and the start of its body. A
 * constructor's body starts after its call of {@code super} or {@code this}, since no handler may span that call.
 */
class MethodSurvey extends MethodVisitor {
    private final boolean isConstructor;
    private final Set<Label> passed = new HashSet<>();
    private int unconstructed;
    private int starts;
    private boolean callsOrLoops;
    private boolean goesBackBeforeItsBody;
    private int locals;

    MethodSurvey(String name, @Nullable MethodVisitor next) {
        super(Opcodes.ASM9, next);
        isConstructor = name.equals("<init>");
    }

    /** Whether to bracket its body. One that neither calls nor loops is left small enough to be inlined. */
    final boolean needsBracket() {
        return callsOrLoops && starts == 1 && !goesBackBeforeItsBody;
    }

    final int locals() {
        return locals;
    }

    void atStartOfBody() {
        starts++;
    }

    void beforeBackwardJump() {
        callsOrLoops = true;
    }

    @Override
    public void visitCode() {
        super.visitCode();
        if (!isConstructor) {
            atStartOfBody();
        }
    }

    @Override
    public void visitFrame(int type, int localCount, Object[] local, int stackCount, Object[] stack) {
        goesBackBeforeItsBody |=
                starts > 0 && Arrays.asList(local).subList(0, localCount).contains(Opcodes.UNINITIALIZED_THIS);
        super.visitFrame(type, localCount, local, stackCount, stack);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        unconstructed += opcode == Opcodes.NEW ? 1 : 0;
        super.visitTypeInsn(opcode, type);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        boolean constructs = name.equals("<init>");
        if (constructs && isConstructor && unconstructed == 0) {
            atStartOfBody();
        } else {
            unconstructed -= constructs ? 1 : 0;
            callsOrLoops = true;
        }
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        callsOrLoops = true;
        super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
    }

    @Override
    public void visitLabel(Label label) {
        passed.add(label);
        super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label label) {
        mayJumpTo(label);
        super.visitJumpInsn(opcode, label);
    }

    @Override
    public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... labels) {
        mayJumpTo(otherwise, labels);
        super.visitTableSwitchInsn(min, max, otherwise, labels);
    }

    @Override
    public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] labels) {
        mayJumpTo(otherwise, labels);
        super.visitLookupSwitchInsn(otherwise, keys, labels);
    }

    private void mayJumpTo(Label one, Label... others) {
        if (passed.contains(one) || Arrays.stream(others).anyMatch(passed::contains)) {
            beforeBackwardJump();
        }
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
        locals = maxLocals;
        super.visitMaxs(maxStack, maxLocals);
    }
}
