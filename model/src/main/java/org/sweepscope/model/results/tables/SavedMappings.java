package org.sweepscope.model.results.tables;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;

/** The mappings that were confirmed in the window, a file for each set of headers. */
public record SavedMappings(Path folder) {
    public Path fileOf(UnknownTable table) {
        String headers = String.join("\n", table.mapping().key());
        return folder.resolve(DigestUtils.sha256Hex(headers).substring(0, 12) + ".yaml");
    }

    /** The table with the mapping that was saved for its headers, if there is one. */
    public Optional<UnknownTable> recall(UnknownTable table) {
        List<String> headers = List.copyOf(table.mapping().columns().keySet());
        return Optional.of(fileOf(table))
                .filter(Files::exists)
                .map(file -> MappingFile.read(file).get(0).appliedTo(headers))
                .map(mapping -> new UnknownTable(table.source(), table.firstRows(), mapping));
    }

    /** Refuses to replace a file that it cannot read, which may be a newer release's. */
    public void save(UnknownTable table, TableMapping mapping) {
        if (Files.exists(fileOf(table))) {
            MappingFile.read(fileOf(table));
        }
        MappingFile.write(fileOf(table), List.of(new UnknownTable(table.source(), table.firstRows(), mapping)));
    }
}
