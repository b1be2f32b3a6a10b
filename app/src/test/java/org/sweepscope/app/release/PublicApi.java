package org.sweepscope.app.release;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What another program can rely on in a type, a line for each thing, as {@code api.txt} lists them. */
final class PublicApi {
    /** Begins the line of a method that another program's subtype must write. One more would break that program. */
    static final String DUTY = "implement ";

    private PublicApi() {}

    /** Members that the type inherits from another of Sweepscope's count, so that one may move up. */
    static NavigableSet<String> of(Class<?> type) {
        NavigableSet<String> lines = new TreeSet<>();
        if (!offered(type.getModifiers())) {
            return lines;
        }
        boolean open = !Modifier.isFinal(type.getModifiers())
                && !type.isSealed()
                && (type.isInterface()
                        || Stream.of(type.getDeclaredConstructors()).anyMatch(PublicApi::offered));
        lines.add((open ? "open " : "") + (type.isInterface() ? "interface" : "class"));
        if (open) {
            lines.add(type.isInterface() ? "interface" : "class");
            Stream.of(type.getMethods())
                    .filter(method -> Modifier.isAbstract(method.getModifiers()))
                    .forEach(method -> lines.add(DUTY + method.getName() + parameters(method)));
        }
        Stream.of(type.getDeclaredConstructors()).filter(PublicApi::offered).forEach(member -> lines.add(line(member)));
        ancestry(type).forEach(owner -> {
            if (owner != type && owner != Object.class && offered(owner.getModifiers())) {
                lines.add("is " + name(owner));
            }
            if (owner.getName().startsWith("org.sweepscope.")) {
                Stream.<Member>concat(Stream.of(owner.getDeclaredFields()), Stream.of(owner.getDeclaredMethods()))
                        .filter(PublicApi::offered)
                        .map(PublicApi::line)
                        .filter(line ->
                                !line.matches("int hashCode\\(\\)|String toString\\(\\)|boolean equals\\(Object\\)"))
                        .forEach(lines::add);
            }
        });
        return lines;
    }

    private static Stream<Class<?>> ancestry(Class<?> type) {
        Stream<Class<?>> parents =
                Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
        return Stream.concat(Stream.of(type), parents.flatMap(PublicApi::ancestry));
    }

    private static boolean offered(Member member) {
        return offered(member.getModifiers()) && !member.isSynthetic();
    }

    private static boolean offered(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static String line(Member member) {
        String line = member instanceof Method method
                ? name(method.getGenericReturnType()) + " " + method.getName() + parameters(method)
                : member instanceof Constructor<?> constructor
                        ? "new" + parameters(constructor)
                        : name(((Field) member).getGenericType()) + " " + member.getName();
        return (Modifier.toString(member.getModifiers() & (Modifier.PROTECTED | Modifier.STATIC)) + " " + line).strip();
    }

    private static String parameters(Executable code) {
        String thrown = Stream.of(code.getExceptionTypes())
                .map(type -> " throws " + name(type))
                .collect(Collectors.joining());
        return Stream.of(code.getGenericParameterTypes())
                        .map(PublicApi::name)
                        .collect(Collectors.joining(", ", "(", ")"))
                + thrown;
    }

    private static String name(Type type) {
        return type.getTypeName().replaceAll("org\\.sweepscope\\.|java\\.(lang|util)\\.(?=[A-Z])", "");
    }
}
