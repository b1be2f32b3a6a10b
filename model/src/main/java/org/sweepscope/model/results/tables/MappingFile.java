package org.sweepscope.model.results.tables;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.Json;
import org.sweepscope.model.core.io.VersionedFile;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.results.files.TextInput;

/** The YAML file that holds the mappings of one or more tables. */
public final class MappingFile {
    private static final int MAX_BYTES = 1 << 20;
    private static final int MAX_COMMENT_CHARS = 60;
    private static final String GUIDE = """
            # Use it with: sweepscope ingest TABLE --mapping THIS_FILE
            # Replace each ? and check the rest. A column is one of these:
            #   ignore
            #   mean_, median_, p90_, p99_... before ttft, tpot, itl or e2el, then ms, s, us or ns
            #   the same before intvty, then tok/s/user
            #   total_, output_ or input_throughput, then tok/s (all GPUs together) or tok/s/gpu
            #   a label: conc, gpus, gpu, model, framework, precision, workload, isl, osl, tp, variant, date...
            #   name (a run's name, which suggests labels), status, dp or nodes
            """;

    private MappingFile() {}

    public static List<TableMapping> read(Path file) {
        String cannot = "Cannot use the mapping " + file;
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new IOException("it is larger than the limit of 1 MB");
            }
            try (Reader text = TextInput.of(Files.newInputStream(file))) {
                return mappings(Json.yaml().readTree(text));
            }
        } catch (JsonProcessingException e) {
            String place =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
            throw new SweepscopeException(cannot + ": it is not valid YAML" + place + ".", e);
        } catch (IOException e) {
            throw new SweepscopeException(cannot + ": " + SweepscopeException.reason(e) + ".", e);
        } catch (SweepscopeException e) {
            throw new SweepscopeException(cannot + ". " + e.getMessage(), e);
        }
    }

    private static List<TableMapping> mappings(JsonNode root) throws IOException {
        if (VersionedFile.TABLE_MAPPING.isNewer(root)) {
            throw new IOException("it was written by a newer Sweepscope; update to use it");
        }
        List<TableMapping> mappings = root.path("tables")
                .valueStream()
                .map(table -> TableMapping.of(table.path("columns")))
                .toList();
        if (!VersionedFile.TABLE_MAPPING.opens(root)
                || mappings.isEmpty()
                || mappings.stream().anyMatch(mapping -> mapping.columns().isEmpty())) {
            throw new IOException("it needs the line '" + VersionedFile.TABLE_MAPPING.line()
                    + "' and 'tables' with 'columns', as ingest --propose-mapping writes them");
        }
        mappings.forEach(mapping -> mapping.conflict().ifPresent(conflict -> {
            throw new SweepscopeException(conflict);
        }));
        return mappings;
    }

    public static void write(Path file, List<UnknownTable> tables) {
        StringBuilder text = new StringBuilder(GUIDE + VersionedFile.TABLE_MAPPING.line() + "\ntables:\n");
        for (UnknownTable table : tables) {
            text.append("  - columns:").append(comment(Neighbours.fileName(table.source())));
            table.mapping()
                    .columns()
                    .forEach((header, meaning) -> text.append("      ")
                            .append(TextNode.valueOf(header))
                            .append(": ")
                            .append(TextNode.valueOf(meaning.text()))
                            .append(comment(String.join(", ", table.examples(header)))));
        }
        try {
            AtomicFiles.write(file, text.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new SweepscopeException("Cannot write " + file + ": " + SweepscopeException.reason(e) + ".", e);
        }
    }

    private static String comment(String text) {
        String cut = text.substring(0, Math.min(text.length(), MAX_COMMENT_CHARS));
        return (cut.isEmpty() ? "" : "  # " + cut.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", " ")) + "\n";
    }
}
