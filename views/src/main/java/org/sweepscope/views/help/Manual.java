package org.sweepscope.views.help;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.core.SweepscopeException;

/** The README and the pages under {@code docs}, in the order in which the README links to them. */
public record Manual(List<Manual.Chapter> chapters) {
    /** A package has the docs two steps up from this module's jar, and a build five. */
    private static final int MOST_STEPS_UP = 5;

    public record Chapter(Path file, String text) {
        String title() {
            return text.lines().findFirst().orElse("").replaceFirst("^#+ ", "").replace("`", "");
        }
    }

    /** The folder that holds the running program's README and docs. */
    public static Path installed() {
        try {
            return around(Path.of(Manual.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI()));
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    static Path around(Path program) {
        return Stream.iterate(program.getParent(), Objects::nonNull, Path::getParent)
                .limit(MOST_STEPS_UP)
                .filter(folder -> Files.isRegularFile(folder.resolve("docs/commands.md")))
                .findFirst()
                .orElseThrow(() -> new SweepscopeException("There is no docs folder above " + program
                        + ". It comes with every package and with the source; put it beside sweepscope.jar."));
    }

    public static Manual read(Path folder) {
        Path root = folder.toAbsolutePath().normalize();
        try (Stream<Path> docs = Files.list(root.resolve("docs"))) {
            List<Chapter> chapters = new ArrayList<>();
            for (Path file : Stream.concat(Stream.of(root.resolve("README.md")), docs.sorted())
                    .filter(each -> each.toString().endsWith(".md") && Files.isRegularFile(each))
                    .toList()) {
                chapters.add(new Chapter(file, Files.readString(file)));
            }
            String readme = chapters.get(0).text();
            // The README's table of pages comes after its other links. Unsigned, a page that it lacks goes last.
            chapters.subList(1, chapters.size())
                    .sort(Comparator.comparingLong(chapter -> Integer.toUnsignedLong(
                            readme.lastIndexOf("(docs/" + chapter.file().getFileName()))));
            return new Manual(List.copyOf(chapters));
        } catch (IOException e) {
            throw SweepscopeException.cannot("read the manual in", root, e);
        }
    }

    /** The page that a link such as {@code docs/sql.md#views} leads to from another. */
    public Optional<Chapter> linked(Chapter from, String link) {
        String path = link.replaceFirst("#.*", "");
        if (path.isEmpty() || path.contains(":")) {
            return Optional.of(from).filter(same -> path.isEmpty());
        }
        Path file = from.file().resolveSibling(path).normalize();
        return chapters.stream().filter(chapter -> chapter.file().equals(file)).findFirst();
    }

    public Optional<Chapter> named(String fileName) {
        return chapters.stream()
                .filter(chapter -> chapter.file().endsWith(fileName))
                .findFirst();
    }
}
