package org.sweepscope.model.results.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.results.DuckDb;
import org.sweepscope.model.results.store.Sql;

/** Parquet, read by DuckDB. Each record becomes a row under the names of its columns. */
final class ParquetFormat implements FileFormat {
    @Override
    public List<String> extensions() {
        return List.of(".parquet");
    }

    @Override
    public void read(InputStream in, Sink sink) throws IOException {
        // Parquet's index is at its end, and the stream may come out of an archive.
        Path copy = Files.createTempFile("sweepscope-", ".parquet");
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                in.transferTo(out);
            }
            read(copy, sink);
        } catch (SQLException e) {
            throw new IOException(
                    "invalid Parquet: "
                            + DuckDb.cause(e)
                                    .replace(copy.toString(), "…")
                                    .replaceFirst("^(?:[\\w ]+(?:Error|Exception): )+", ""),
                    e);
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    private static void read(Path file, Sink sink) throws SQLException, IOException {
        try (Connection connection = DuckDb.connect(Map.of("jdbc_stream_results", "true", "memory_limit", "512MB"));
                PreparedStatement query = connection.prepareStatement(
                        "SELECT to_json(sweepscope_row)::VARCHAR FROM read_parquet(?) sweepscope_row")) {
            query.setString(1, file.toString());
            long stated = Sql.number(connection, "SELECT count(*) FROM read_parquet(?)", file.toString());
            long read = 0;
            try (ResultSet records = query.executeQuery()) {
                for (; records.next(); read++) {
                    JsonRows.read(
                            new ByteArrayInputStream(records.getString(1).getBytes(StandardCharsets.UTF_8)), sink::row);
                }
            }
            // The driver ends a streamed result silently at a damaged page.
            if (read < stated) {
                throw new IOException("invalid Parquet: only " + read + " of its " + stated + " rows can be read");
            }
        }
    }
}
