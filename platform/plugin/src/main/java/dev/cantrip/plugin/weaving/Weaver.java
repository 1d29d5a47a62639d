package dev.cantrip.plugin.weaving;

import dev.cantrip.error.Internal;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes the class files that a plugin's loader defines. */
@Internal
public final class Weaver {
    static final String HOOKS = Type.getInternalName(Hooks.class);

    private static final String LOGGER_FACTORY = "org.slf4j.LoggerFactory";

    private Weaver() {}

    /** Whether every plugin has a class of its own by that name, whatever its jar holds. */
    public static boolean supplies(String className) {
        return className.equals(LOGGER_FACTORY) || className.equals(Hooks.class.getName());
    }

    /** The class file for a name that it {@link #supplies}. */
    public static byte[] supply(String className) throws IOException {
        if (className.equals(LOGGER_FACTORY)) {
            var writer = new ClassWriter(0);
            writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, className.replace('.', '/'), null, HOOKS, null);
            return writer.toByteArray();
        }
        try (InputStream in = Objects.requireNonNull(Weaver.class.getResourceAsStream("/" + HOOKS + ".class"))) {
            return in.readAllBytes();
        }
    }

    /** A method that would outgrow the JVM's limit stays as it is. So does a file that ASM cannot read, for the JVM to judge. */
    public static byte[] weave(byte[] classFile) {
        try {
            var reader = new ClassReader(classFile);
            Map<String, MethodSurvey> surveys = survey(reader);
            while (true) {
                try {
                    return rewrite(reader, surveys);
                } catch (MethodTooLargeException e) {
                    Objects.requireNonNull(surveys.remove(e.getMethodName() + e.getDescriptor()));
                }
            }
        } catch (RuntimeException unreadable) {
            return classFile;
        }
    }

    private static Map<String, MethodSurvey> survey(ClassReader reader) {
        Map<String, MethodSurvey> surveys = new HashMap<>();
        reader.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, @Nullable String signature, String[] thrown) {
                        return surveys.computeIfAbsent(name + descriptor, key -> new MethodSurvey(name, null));
                    }
                },
                ClassReader.EXPAND_FRAMES | ClassReader.SKIP_DEBUG);
        return surveys;
    }

    private static byte[] rewrite(ClassReader reader, Map<String, MethodSurvey> surveys) {
        int majorVersionOffset = 6;
        boolean hasFrames = reader.readUnsignedShort(majorVersionOffset) >= Opcodes.V1_6;
        var writer = new ClassWriter(reader, 0);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, @Nullable String signature, String[] thrown) {
                        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, thrown);
                        MethodSurvey survey = surveys.get(name + descriptor);
                        return survey == null ? next : new MethodWeaver(name, next, survey, hasFrames);
                    }
                },
                ClassReader.EXPAND_FRAMES);
        return writer.toByteArray();
    }
}
