package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.shapes.EvalReader;

/** Appends the rows of one import, inside the caller's transaction. A text that the database has is not stored again. */
public final class ImportWriter implements AutoCloseable {
    /** The database is asked for the texts of many rows at once. */
    private static final int BATCH_CHARS = 3 << 20;

    private static final int BATCHES_AHEAD = 2;

    /** A text that one import has in several batches is found at its end, which is far cheaper than asking each time. */
    private static final String UNITE_REPEATS = """
            CREATE OR REPLACE TEMP TABLE repeats AS
                SELECT id AS later, earlier FROM store.texts
                JOIN (SELECT hash, min(id) AS earlier FROM store.texts WHERE id >= %s GROUP BY hash HAVING count(*) > 1) USING (hash)
                WHERE id > earlier;
            UPDATE store.observations SET text_id = earlier FROM repeats WHERE text_id = later;
            UPDATE store.readings SET text_id = earlier FROM repeats WHERE text_id = later;
            DELETE FROM store.texts WHERE id IN (SELECT later FROM repeats)""";

    /**
     * A row that is ready to be written. Any thread can make it.
     *
     * @param hash the first half of the text's SHA-256
     * @param derived null for an eval score
     */
    record Pending(
            long position,
            RowSource source,
            long number,
            String shape,
            String text,
            UUID hash,
            PointWriter.@Nullable Derived derived) {
        static Pending of(
                long position,
                RowSource source,
                long number,
                String shape,
                String text,
                PointWriter.@Nullable Derived derived) {
            return new Pending(position, source, number, shape, text, Sql.shortened(DigestUtils.sha256(text)), derived);
        }
    }

    @FunctionalInterface
    interface DetailWork {
        void run(DetailWriter details) throws SQLException;
    }

    private final Connection connection;
    private final long first;
    private final TableAppender sources;
    private final TableAppender texts;
    private final TableAppender observations;
    private final PointWriter points;
    private final DetailWriter details;
    private final ExecutorService writing = Executors.newSingleThreadExecutor();
    private final Deque<CompletableFuture<Void>> handedOver = new ArrayDeque<>();
    private List<Pending> batch = new ArrayList<>();
    private long batchChars;
    private long lastPosition;
    private @Nullable RowSource source;
    private int sourceCount;
    private long observationCount;
    private long evalCount;

    ImportWriter(Connection connection, long importId, Progress progress) throws SQLException {
        this.connection = connection;
        lastPosition = Sql.number(connection, "SELECT max(id) FROM store.observations");
        first = lastPosition + 1;
        sources = TableAppender.of(connection, "sources");
        texts = TableAppender.of(connection, "texts");
        observations = TableAppender.of(connection, "observations");
        points = new PointWriter(connection, progress);
        details = new DetailWriter(connection, importId);
    }

    /** The id for the next row's observation. A row that gives none leaves a gap. */
    long nextPosition() {
        return ++lastPosition;
    }

    long observationCount() {
        return observationCount;
    }

    long evalCount() {
        return evalCount;
    }

    /** In the order of their positions. */
    void add(Pending row) {
        batch.add(row);
        batchChars += row.text().length();
        if (batchChars >= BATCH_CHARS) {
            handOver(BATCHES_AHEAD);
        }
    }

    /** DuckDB compresses on the thread that appends, so that is not the one that reads the files. */
    private void handOver(int mayWait) {
        List<Pending> rows = batch;
        batch = new ArrayList<>();
        batchChars = 0;
        CompletableFuture<Void> before =
                Objects.requireNonNullElse(handedOver.peekLast(), CompletableFuture.completedFuture(null));
        handedOver.add(before.thenRunAsync(
                () -> {
                    try {
                        write(rows);
                    } catch (SQLException e) {
                        throw new Database.UncheckedSqlException(e);
                    }
                },
                writing));
        await(mayWait);
    }

    private void await(int mayWait) {
        try {
            while (handedOver.size() > mayWait) {
                handedOver.element().join();
                handedOver.remove();
            }
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    @SuppressWarnings("ReferenceEquality") // A file that is named twice is two sources.
    private void write(List<Pending> batch) throws SQLException {
        Map<UUID, Long> known = earlierTexts(batch);
        for (Pending row : batch) {
            long importId = row.source().importId();
            if (row.source() != source) {
                source = row.source();
                sources.add(
                        importId,
                        ++sourceCount,
                        source.name(),
                        StoredJson.write(source.hints().stored()));
            }
            long textId = known.computeIfAbsent(row.hash(), hash -> row.position());
            if (textId == row.position()) {
                texts.add(textId, row.hash(), row.text());
            }
            PointWriter.Derived derived = row.derived();
            observations.add(
                    row.position(),
                    importId,
                    sourceCount,
                    row.number(),
                    derived == null ? EvalReader.SHAPE : Schema.PERFORMANCE,
                    row.shape(),
                    textId);
            if (derived == null) {
                evalCount++;
            } else {
                observationCount++;
                points.add(derived, textId);
            }
        }
    }

    private Map<UUID, Long> earlierTexts(List<Pending> batch) throws SQLException {
        Map<UUID, Long> ids = new HashMap<>();
        if (first > 1) {
            Sql.keys(
                    connection,
                    "hashes",
                    "UUID",
                    batch.stream().map(Pending::hash).toList());
            Sql.forEach(
                    connection,
                    "SELECT hash, id FROM store.texts WHERE id < ? AND hash IN (FROM hashes)",
                    row -> ids.put((UUID) row.getObject(1), row.getLong(2)),
                    first);
        }
        return ids;
    }

    /** Waits for the rows that are being written, since the connection serves one thread at a time. */
    void withDetails(DetailWork work) {
        await(0);
        try {
            work.run(details);
        } catch (SQLException e) {
            throw new Database.UncheckedSqlException(e);
        }
    }

    /** Writes the rows so far, and leaves the connection free for queries. */
    void drain() throws SQLException {
        handOver(0);
        points.flush();
    }

    /** After {@link #finish}. */
    List<String> unlinkedFiles() throws SQLException {
        return details.unlinked();
    }

    /** Writes what is left, and says how many rows reported a point that was there already. */
    long finish() throws SQLException {
        handOver(0);
        details.finish();
        sources.flush();
        observations.flush();
        texts.flush();
        points.flush();
        Sql.script(connection, UNITE_REPEATS.formatted(first));
        return points.finishAdding(first);
    }

    @Override
    public void close() throws SQLException {
        Optional.ofNullable(handedOver.peekLast())
                .ifPresent(last -> last.exceptionally(reported -> null).join());
        writing.shutdown();
        try (sources;
                texts;
                observations;
                details) {
            points.close();
        }
    }
}
