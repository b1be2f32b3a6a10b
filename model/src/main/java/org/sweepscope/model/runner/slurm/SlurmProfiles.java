package org.sweepscope.model.runner.slurm;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlDocument;

/** The runner profiles: {@code runners/NAME.yaml} in the state folder. */
public final class SlurmProfiles {
    /** Needs no file: {@code srtctl} and Slurm's commands are taken from this machine's PATH. */
    public static final String LOCAL = "local";

    private static final String DEFAULT = "default";
    private static final String SUFFIX = ".yaml";
    private static final Pattern NAME = Pattern.compile("\\w[\\w.-]*");

    private final Home home;

    public SlurmProfiles(Home home) {
        this.home = home;
    }

    public Path folder() {
        return home.folder().resolve("runners");
    }

    /** All that {@link #load} takes: {@code default} first if there is one, and {@link #LOCAL} last. No file is read. */
    public List<String> names() {
        return Stream.concat(written().stream(), Stream.of(LOCAL))
                .distinct()
                .sorted(Comparator.comparing((String name) -> !name.equals(DEFAULT))
                        .thenComparing(LOCAL::equals))
                .toList();
    }

    /**
     * Reads one profile.
     *
     * @param name null for the usual one: {@code default}, or else the only one written, or else {@link #LOCAL}
     * @throws SweepscopeException when there is no such profile, or its file has a mistake
     */
    public SlurmProfile load(@Nullable String name) {
        String chosen = name == null ? usual() : name;
        if (has(chosen)) {
            return read(chosen, document(chosen));
        }
        if (chosen.equals(LOCAL)) {
            return ProfileFile.defaults(LOCAL, home);
        }
        throw new SweepscopeException("There is no runner profile " + chosen + " in " + folder() + ". " + "You have "
                + Words.list(names()) + ".");
    }

    /** The profile that a text describes, whether or not it has been saved. */
    public SlurmProfile read(String name, YamlDocument document) {
        return ProfileFile.read(document, name, home);
    }

    /** Whether the profile has a file. */
    public boolean has(String name) {
        return written().contains(name);
    }

    /** The text of the profile's file or, if there is none, a text with every setting explained. */
    public YamlDocument document(String name) {
        Path file = file(name);
        try (InputStream in = Files.exists(file)
                ? Files.newInputStream(file)
                : Objects.requireNonNull(SlurmProfiles.class.getResourceAsStream("profile.yaml"))) {
            return YamlDocument.parse(Source.decode(file.toString(), in.readNBytes(Source.MAX_BYTES + 1)));
        } catch (IOException e) {
            throw SweepscopeException.cannot("read", file, e);
        }
    }

    /** The profile's file, which is first written with every setting explained if there is none. */
    public Path create(String name) {
        requireName(name);
        if (!Files.exists(file(name))) {
            write(name, document(name));
        }
        return file(name);
    }

    /** Replaces the profile's file. A text with a mistake is refused. */
    public void write(String name, YamlDocument document) {
        requireName(name);
        read(name, document);
        AtomicFiles.save(file(name), document.source().bytes());
    }

    /** Refuses a name that a new profile cannot take. */
    public void requireFree(String name) {
        requireName(name);
        if (name.equals(LOCAL) || Files.exists(file(name))) {
            throw new SweepscopeException("There is already a profile " + name + ". Choose another name.");
        }
    }

    private static void requireName(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new SweepscopeException(
                    "'" + name + "' cannot name a profile. Use letters, digits, '.', '-' and '_'.");
        }
    }

    private String usual() {
        List<String> written = written();
        if (written.size() > 1 && !written.contains(DEFAULT)) {
            throw new SweepscopeException("Choose a runner profile with --profile: " + Words.list(names())
                    + ". One named " + DEFAULT + " would be taken without asking.");
        }
        return names().get(0);
    }

    private Path file(String name) {
        Path other = folder().resolve(name + ".yml");
        return Files.exists(other) && !Files.exists(folder().resolve(name + SUFFIX))
                ? other
                : folder().resolve(name + SUFFIX);
    }

    private List<String> written() {
        if (!Files.isDirectory(folder())) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder())) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.matches("[^.].*\\.ya?ml"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')))
                    .distinct()
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw SweepscopeException.cannot("list", folder(), e);
        }
    }
}
