package dev.cantrip.plugin.weaving;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

class WeaverTest {
    /** Defines its own copies of some classes, woven. */
    private static final class Copies extends ClassLoader {
        final Map<String, byte[]> files = new HashMap<>();

        Copies() {
            super(WeaverTest.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!files.containsKey(name)) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            byte[] woven = Weaver.weave(files.get(name));
            assertThat(woven).as(name).isNotSameAs(files.get(name));
            return defineClass(name, woven, 0, woven.length);
        }

        /** Asking for its methods links a class, which verifies it and runs none of it. */
        void verifyAll() throws ClassNotFoundException {
            for (String name : files.keySet()) {
                assertThat(loadClass(name).getDeclaredMethods()).isNotNull();
            }
        }
    }

    /** ASM's own classes are too old to have frames, and the others have all that javac writes. */
    @ParameterizedTest
    @ValueSource(classes = {ClassReader.class, org.pf4j.Plugin.class, com.github.zafarkhaja.semver.Version.class})
    void everyClassOfARealLibraryStillVerifies(Class<?> inLibrary) throws Exception {
        var copies = new Copies();
        Path file = Path.of(
                inLibrary.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (var jar = new JarFile(file.toFile())) {
            for (JarEntry entry : jar.stream().toList()) {
                if (entry.getName().matches("[\\w/$]+\\.class")) {
                    copies.files.put(entry.getName().replace(".class", "").replace('/', '.'), read(jar, entry));
                }
            }
        }

        assertThat(copies.files).containsKey(inLibrary.getName());
        copies.verifyAll();
    }

    private static byte[] read(JarFile jar, JarEntry entry) throws IOException {
        try (InputStream in = jar.getInputStream(entry)) {
            return in.readAllBytes();
        }
    }

    @Test
    void aMethodThatIsAtTheLimitOfSizeIsLeftAsItIs() throws Exception {
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, "Huge", null, "java/lang/Object", null);
        MethodVisitor method = writer.visitMethod(Opcodes.ACC_STATIC, "run", "()V", null, null);
        // Each call takes three bytes, and a method has at most 65,535.
        for (int i = 0; i < 65_534 / 3; i++) {
            method.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Thread", "onSpinWait", "()V", false);
        }
        method.visitInsn(Opcodes.RETURN);
        method.visitMaxs(0, 0);
        var copies = new Copies();
        copies.files.put("Huge", writer.toByteArray());

        copies.verifyAll();
    }
}
