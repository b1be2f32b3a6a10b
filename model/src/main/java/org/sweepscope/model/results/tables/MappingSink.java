package org.sweepscope.model.results.tables;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.files.FileFormat;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.shapes.RowReaders;

/** Stands between a file and the importer. The first row tells whether a reader knows the file; if not, its rows are mapped. */
final class MappingSink implements FileFormat.Sink {
    private static final int FIRST_ROWS = 20;
    private static final int MAX_COLUMNS = 500;
    private static final int MAX_HEADER_SETS = 100;
    private static final int MAX_HELD = 200;
    private static final String NO_POINTS = "no performance points: ";

    /** The rows with one set of headers. {@code refusal} is empty if they are imported. */
    private record Table(TableMapping mapping, boolean confirmed, String refusal, List<JsonRow> firstRows) {}

    private final TableImport tables;
    private final String file;
    private final FileFormat.Sink next;
    private final Consumer<String> skipped;
    private final Map<List<String>, Table> byHeaders = new HashMap<>();
    private final Set<String> refusals = new LinkedHashSet<>();

    /** The broken rows of a table with an unknown header, until it turns out to hold results. */
    private final List<String> held = new ArrayList<>();

    private String sheet = "";
    private boolean unknownHeader;
    private boolean passing;
    private boolean delivered;
    private @Nullable Table table;

    MappingSink(TableImport tables, String file, FileFormat.Sink next, Consumer<String> skipped) {
        this.tables = tables;
        this.file = file;
        this.next = next;
        this.skipped = skipped;
    }

    @Override
    public void sheet(String name) {
        sheet = name;
        unknownHeader = false;
        passing = false;
        table = null;
        held.clear();
    }

    @Override
    public void unknownHeader() {
        unknownHeader = true;
    }

    @Override
    public void noTable(String reason) {
        refusals.add(reason + (sheet.isEmpty() ? "" : " (sheet '" + sheet + "')"));
    }

    @Override
    public boolean wantsRows() {
        return table == null || table.refusal().isEmpty() || table.firstRows().size() < FIRST_ROWS;
    }

    @Override
    public void broken(String reason) {
        if (!unknownHeader || (table != null && table.refusal().isEmpty())) {
            delivered = true;
            next.broken(reason);
        } else if (held.size() < MAX_HELD) {
            held.add(reason);
        }
    }

    @Override
    public void row(JsonRow row, String text) {
        List<JsonRow> rows = passing ? List.of() : cellsOf(row);
        if (rows.isEmpty()) {
            passing = table == null;
            delivered = true;
            next.row(row, text);
        } else {
            rows.forEach(this::map);
        }
    }

    /** Empty for a row that is not for a mapping. */
    private List<JsonRow> cellsOf(JsonRow row) {
        if (!row.json().isObject() || byHeaders.size() > MAX_HEADER_SETS || !RowReaders.mayBeTable(row)) {
            return List.of();
        }
        List<JsonRow> rows = JsonCells.rows(row.json(), cells -> isGiven(cells) || namesMetric(cells));
        JsonRow first = rows.get(0);
        List<String> headers = headers(first);
        if (headers.isEmpty() || headers.size() > MAX_COLUMNS) {
            return List.of();
        }
        if (byHeaders.containsKey(headers) || isGiven(first)) {
            return rows;
        }
        if (RowReaders.of(row).isPresent()) {
            return RowReaders.misreads(row) ? rows : List.of();
        }
        boolean numbers = first.json().valueStream().filter(JsonNode::isNumber).count() > 1;
        return unknownHeader || namesMetric(first) || (numbers && tables.isNamed(file)) ? rows : List.of();
    }

    private boolean isGiven(JsonRow cells) {
        return tables.givenFor(headers(cells)).isPresent();
    }

    private static boolean namesMetric(JsonRow cells) {
        return headers(cells).stream()
                .limit(MAX_COLUMNS)
                .anyMatch(header -> HeaderWords.meaning(header).isMetric());
    }

    private static List<String> headers(JsonRow cells) {
        return cells.json().propertyStream().map(Map.Entry::getKey).toList();
    }

    private void map(JsonRow row) {
        JsonRow cells = row;
        if (!sheet.isEmpty() && !row.has("Sheet")) {
            cells = new JsonRow(row.json().<ObjectNode>deepCopy().put("Sheet", sheet));
        }
        Table own = byHeaders.computeIfAbsent(headers(cells), this::begin);
        table = own;
        if (own.firstRows().size() < FIRST_ROWS) {
            own.firstRows().add(cells);
        }
        if (!own.refusal().isEmpty()) {
            noTable(own.refusal());
            return;
        }
        held.forEach(next::broken);
        held.clear();
        delivered = true;
        JsonRow mapped = new MappedRow(cells, own.mapping(), own.confirmed()).row();
        next.row(mapped, mapped.json().toString());
    }

    private Table begin(List<String> headers) {
        Optional<TableMapping> given = tables.givenFor(headers);
        TableMapping mapping = given.orElseGet(() -> TableMapping.proposedFor(headers));
        boolean results = !mapping.headers(ColumnMeaning::isMetric).isEmpty();
        List<JsonRow> firstRows = new ArrayList<>();
        boolean offered = given.isEmpty() && (results || tables.isNamed(file));
        if (offered) {
            tables.remember(sheet.isEmpty() ? file : file + ", sheet " + sheet, mapping, firstRows);
        }
        Optional<String> misfit = offered ? tables.misfit(headers) : Optional.empty();
        String refusal = misfit.orElseGet(() -> mapping.measures() ? "" : refusal(mapping, given.isPresent(), offered));
        return new Table(mapping, given.isPresent(), refusal, firstRows);
    }

    private static String refusal(TableMapping mapping, boolean given, boolean offered) {
        String open = mapping.openColumns();
        if (given) {
            return open.isEmpty()
                    ? NO_POINTS + "the mapping reads no throughput or latency from it"
                    : "in the mapping, " + open + "; replace each ?";
        }
        return (open.isEmpty() ? NO_POINTS + "it has no header that names a throughput or a latency" : open)
                + (offered ? TableImport.HOW_TO_MAP : "");
    }

    /** A file that gave no row at all fails with the reason, which the importer then gives in place of its own. */
    void finish() throws IOException {
        if (!delivered && refusals.isEmpty() && !held.isEmpty()) {
            refusals.add(NO_POINTS + "no line has as many cells as its header");
        }
        if (!delivered && !refusals.isEmpty()) {
            throw new IOException(String.join(". Also, ", refusals));
        }
        refusals.forEach(skipped);
    }
}
