package org.sweepscope.app.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.sweepscope.app.cli.Invocation;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.core.Home;

/**
 * The files that the first release wrote, laid out in a scratch folder.
 *
 * @param server takes the place of the GitHub that the job records name
 */
public record Release(Path folder, String server) {
    public static final Path FILES = Corpus.project().resolve("app/src/test/resources/org/sweepscope/app/release");
    private static final String FOLDER = "/example";
    private static final String SERVER = "http://127.0.0.1:41179";

    public static Release unpack(Path scratch, String server) throws IOException {
        Release release = new Release(scratch.toRealPath(), server);
        try (FileSystem sample = FileSystems.newFileSystem(FILES.resolve("sample.zip"))) {
            release.copy(sample.getPath("/"), release.workspace());
        }
        release.copy(FILES.resolve("home"), release.home().folder());
        release.copy(FILES.resolve("exports"), release.export(""));
        // A draft's file is named after the path of its workspace.
        Files.move(
                release.draft(FOLDER + "/workspace"),
                release.draft(release.workspace().toString()));
        return release;
    }

    public Home home() {
        return new Home(folder.resolve("home"));
    }

    public Path workspace() {
        return folder.resolve("workspace");
    }

    Path export(String name) {
        return folder.resolve("exports").resolve(name);
    }

    /** The arguments and what is printed name the release's own folder. */
    Invocation run(String... arguments) {
        Invocation run = Invocation.run(
                home().folder(), Stream.of(arguments).map(this::here).toArray());
        return new Invocation(run.exit(), run.out().replace(folder.toString(), FOLDER), run.err());
    }

    private String here(String text) {
        return text.replace(FOLDER + "/", folder + "/").replace(SERVER, server);
    }

    private Path draft(String workspace) {
        return home().folder().resolve("drafts").resolve(UUID.nameUUIDFromBytes(workspace.getBytes(UTF_8)) + ".json");
    }

    private void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = from.relativize(file).toString();
                Path copy = to.resolve(name.replaceFirst("\\.gz$", ""));
                Files.createDirectories(copy.getParent());
                if (name.endsWith(".gz")) {
                    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
                        Files.copy(in, copy);
                    }
                } else if (to.equals(home().folder())) {
                    Files.writeString(copy, here(Files.readString(file)));
                } else {
                    Files.copy(file, copy);
                }
            }
        }
    }
}
