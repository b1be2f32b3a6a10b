package org.sweepscope.app.startup;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Classes and their lambdas as lines of Java's {@code SharedClassListFile}. They are read from the jars, so this
 * reaches the code that no rehearsal runs: the window, and the rules that the sample never breaks.
 */
final class ClassList extends ClassVisitor {
    /** Java's names for the kinds of {@link Handle}, from {@link Opcodes#H_INVOKEVIRTUAL} on. */
    private static final List<String> HANDLES = List.of(
            "REF_invokeVirtual",
            "REF_invokeStatic",
            "REF_invokeSpecial",
            "REF_newInvokeSpecial",
            "REF_invokeInterface");

    private final String name;
    private final Set<String> lines = new LinkedHashSet<>();

    private ClassList(String name) {
        super(Opcodes.ASM9);
        this.name = name;
        lines.add(name);
    }

    /** For all classes of the program, its libraries and Java whose names start with one of the prefixes. */
    static List<String> under(List<String> prefixes) throws IOException {
        List<String> lines = new ArrayList<>();
        for (URL manifest : Collections.list(ClassLoader.getSystemResources(JarFile.MANIFEST_NAME))) {
            if (manifest.openConnection() instanceof JarURLConnection jar) {
                add(jar.getJarFile().stream().map(JarEntry::getName), prefixes, lines);
            }
        }
        for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
            try (ModuleReader files = module.open()) {
                add(files.list(), prefixes, lines);
            }
        }
        return lines;
    }

    private static void add(Stream<String> files, List<String> prefixes, List<String> lines) throws IOException {
        for (String file : files.filter(name -> name.endsWith(".class") && !name.endsWith("-info.class"))
                .toList()) {
            if (prefixes.stream().anyMatch(file.replace('/', '.')::startsWith)) {
                try (InputStream in = ClassLoader.getSystemResourceAsStream(file)) {
                    lines.addAll(in == null ? List.of() : of(in));
                } catch (IllegalArgumentException newerThanAsm) {
                    System.err.println("Left out: " + file);
                }
            }
        }
    }

    static List<String> of(InputStream classFile) throws IOException {
        ClassReader reader = new ClassReader(classFile);
        ClassList list = new ClassList(reader.getClassName());
        reader.accept(list, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        // Preparing a lambda that names one of picocli's classes, whose format is old, keeps that class out of the
        // archive.
        return list.lines.stream().anyMatch(line -> line.contains("picocli/"))
                ? List.of(list.name)
                : List.copyOf(list.lines);
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String method, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        return new MethodVisitor(Opcodes.ASM9) {
            @Override
            public void visitInvokeDynamicInsn(
                    String implemented, String factory, Handle bootstrap, Object... arguments) {
                if (bootstrap.getName().equals("metafactory") && arguments[1] instanceof Handle body) {
                    lines.add(String.join(
                            " ",
                            "@lambda-proxy",
                            name,
                            implemented,
                            factory,
                            arguments[0].toString(),
                            HANDLES.get(body.getTag() - Opcodes.H_INVOKEVIRTUAL),
                            body.getOwner(),
                            body.getName(),
                            body.getDesc(),
                            arguments[2].toString()));
                }
            }
        };
    }
}
