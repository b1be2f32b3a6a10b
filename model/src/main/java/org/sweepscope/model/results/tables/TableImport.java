package org.sweepscope.model.results.tables;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.files.FileFormat;
import org.sweepscope.model.results.files.FileFormats;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.results.files.ResultFiles;
import org.sweepscope.model.results.files.Unpacking;
import org.sweepscope.model.results.labels.MissingLabels;

/** The tables of one import: it maps their rows, and remembers those for which the user gave no mapping. */
public final class TableImport {
    /** Ends a message about columns that are not understood. */
    public static final String HOW_TO_MAP =
            MissingLabels.RETRY + "--propose-mapping FILE, edit that file, and pass it as --mapping FILE";

    private static final int MAX_UNMAPPED = 50;

    private final List<TableMapping> given;
    private final Set<String> named;
    private final Map<List<String>, UnknownTable> unmapped = new LinkedHashMap<>();

    /** A file among {@code paths} counts as a table whatever its headers; one in a folder only if they name a metric. */
    public TableImport(List<TableMapping> given, List<Path> paths) {
        this.given = List.copyOf(given);
        this.named = paths.stream()
                .map(path -> path.toAbsolutePath().normalize().toString())
                .collect(Collectors.toSet());
    }

    /** The tables in these files, one for each set of headers. It imports nothing, and tells what it cannot read. */
    public static List<UnknownTable> survey(List<Path> paths, Progress progress, Consumer<String> unread) {
        TableImport tables = new TableImport(List.of(), paths);
        FileFormat.Sink nowhere = new FileFormat.Sink() {
            @Override
            public void row(JsonRow row, String text) {}

            @Override
            public void broken(String reason) {}
        };
        ResultFiles.Visitor visitor = new ResultFiles.Visitor() {
            @Override
            public void document(String name, InputStream content, Neighbours files) throws IOException {
                tables.read(name, content, nowhere, reason -> {});
            }

            @Override
            public void skipped(String name, String reason) {
                unread.accept(name + ": " + reason);
            }
        };
        new ResultFiles(visitor, progress, Unpacking.MAX_BYTES)
                .visit(paths.stream()
                        .map(path -> path.toAbsolutePath().normalize())
                        .toList());
        return tables.unmapped();
    }

    /** As {@link FileFormats#read}. {@code skipped} hears why a table gives no rows. */
    public void read(String name, InputStream content, FileFormat.Sink sink, Consumer<String> skipped)
            throws IOException {
        MappingSink rows = new MappingSink(this, name, sink, skipped);
        FileFormats.read(name, content, rows);
        rows.finish();
    }

    /** Those read so far that no given mapping fits, one for each set of headers. */
    public List<UnknownTable> unmapped() {
        return List.copyOf(unmapped.values());
    }

    /** Whether the user named the file, and not only its folder. */
    public boolean isNamed(String file) {
        return named.contains(file);
    }

    /** The given mapping with the same headers, or else the first that finds all the columns that it reads. */
    Optional<TableMapping> givenFor(List<String> headers) {
        return Stream.concat(
                        given.stream()
                                .filter(mapping -> mapping.key()
                                        .equals(mapping.appliedTo(headers).key())),
                        given.stream()
                                .filter(mapping -> mapping.measures()
                                        && mapping.missingIn(headers).isEmpty()))
                .findFirst()
                .map(mapping -> mapping.appliedTo(headers));
    }

    /** Why the given mapping that shares most columns with a table does not fit it; empty if none was given. */
    Optional<String> misfit(List<String> headers) {
        return given.stream()
                .filter(TableMapping::measures)
                .map(mapping -> mapping.missingIn(headers))
                .min(Comparator.comparing(List::size))
                .map(missing ->
                        "the mapping does not fit it, since it has no column '" + String.join("' or '", missing) + "'");
    }

    void remember(String source, TableMapping proposal, List<JsonRow> firstRows) {
        if (unmapped.size() < MAX_UNMAPPED) {
            unmapped.putIfAbsent(proposal.key(), new UnknownTable(source, firstRows, proposal));
        }
    }
}
