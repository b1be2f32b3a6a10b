package org.sweepscope.model.analysis.sql;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Set;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.Json;

/** Has DuckDB parse a query without running it, to refuse all but reading. */
final class ReadingQuery {
    /** Other table functions read files, change settings or run SQL from a string. */
    private static final Set<String> TABLE_FUNCTIONS =
            Set.of("range", "generate_series", "unnest", "json_each", "json_tree");

    private ReadingQuery() {}

    /** Gives the query's syntax tree. */
    static JsonNode check(Connection connection, String query) throws SQLException {
        JsonNode parsed = parse(connection, query);
        if (parsed.path("error").asBoolean()) {
            throw new SweepscopeException(
                    parsed.path("error_type").asText().equals("parser")
                            ? "The query has a "
                                    + parsed.path("error_message").asText().replaceFirst("^(?!syntax)", "mistake: ")
                                    + line(query, parsed) + "."
                            : "The results are read-only here: give a SELECT, WITH, DESCRIBE or SUMMARIZE query."
                                    + (query.toLowerCase(Locale.ROOT).contains("pivot")
                                            ? " PIVOT needs its values: ON gpu IN ('b200', 'b300')."
                                            : ""));
        }
        int statements = parsed.path("statements").size();
        if (statements != 1) {
            throw new SweepscopeException(statements == 0 ? "The query is empty." : "Give one query at a time.");
        }
        visit(parsed);
        return parsed;
    }

    private static String line(String query, JsonNode error) {
        int position = error.path("position").asInt(-1);
        return position < 0
                ? ""
                : ", in line "
                        + (query.codePoints()
                                        .limit(position)
                                        .filter(c -> c == '\n')
                                        .count()
                                + 1);
    }

    private static void visit(JsonNode node) {
        if (node.path("type").asText().equals("TABLE_FUNCTION")) {
            String function = node.path("function").path("function_name").asText();
            if (!TABLE_FUNCTIONS.contains(function.toLowerCase(Locale.ROOT))) {
                throw new SweepscopeException(
                        "The table function " + function + " is not available: queries read the views, and no files.");
            }
        }
        node.forEach(ReadingQuery::visit);
    }

    private static JsonNode parse(Connection connection, String query) throws SQLException {
        try (PreparedStatement statement =
                connection.prepareStatement("SELECT json_serialize_sql(?::VARCHAR)::VARCHAR")) {
            statement.setString(1, query);
            try (ResultSet result = statement.executeQuery()) {
                result.next();
                // A constant such as 1e999 is written as a bare Infinity.
                return Json.mapper()
                        .reader()
                        .with(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                        .readTree(result.getString(1));
            }
        } catch (JsonProcessingException e) {
            throw new SweepscopeException("The query is nested too deeply.", e);
        }
    }
}
