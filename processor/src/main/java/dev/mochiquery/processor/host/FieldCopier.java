package dev.mochiquery.processor.host;

import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Recognises the bytecode of a record's implicit accessor or constructor, which does nothing but move its fields. */
final class FieldCopier extends MethodVisitor {
    private final String method;
    private final Runnable onMatch;

    /** A letter for each instruction: this, parameter, super constructor, get, put, return, or other. */
    private final StringBuilder steps = new StringBuilder();

    private final int parameters;
    private int lastSlot;

    FieldCopier(String method, String descriptor, Runnable onMatch) {
        super(Opcodes.ASM9);
        this.method = method;
        this.onMatch = onMatch;
        parameters = Type.getArgumentCount(descriptor);
    }

    @Override
    public void visitVarInsn(int opcode, int slot) {
        boolean isLoad = opcode >= Opcodes.ILOAD && opcode <= Opcodes.ALOAD;
        steps.append(!isLoad ? '?' : slot == 0 ? 't' : slot > lastSlot ? 'a' : '?');
        lastSlot = Math.max(lastSlot, slot);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        steps.append(opcode == Opcodes.PUTFIELD ? 'p' : opcode == Opcodes.GETFIELD && name.equals(method) ? 'g' : '?');
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        steps.append(owner.equals("java/lang/Record") ? 's' : '?');
    }

    @Override
    public void visitInsn(int opcode) {
        steps.append(opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN ? 'r' : '?');
    }

    @Override
    public void visitJumpInsn(int opcode, Label label) {
        steps.append('?');
    }

    @Override
    public void visitIincInsn(int slot, int increment) {
        steps.append('?');
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        steps.append('?');
    }

    @Override
    public void visitEnd() {
        if ((method.equals("<init>") ? "ts" + "tap".repeat(parameters) + "r" : "tgr").contentEquals(steps)) {
            onMatch.run();
        }
    }
}
