package org.sweepscope.model.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.Images;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlNode;

/**
 * One line of the "declared / runs" table of a row.
 *
 * @param rule the rule that judges the line
 * @param role null for the row as a whole
 */
public record Comparison(String rule, @Nullable Role role, String field, Side declared, Side runs) {
    /** A value and where it is written. {@code detail} names the arguments behind it, or why it is unknown. */
    public record Side(String value, String detail, Span place) {}

    private static final String UNKNOWN = "?";

    public static List<Comparison> of(Row row, Recipe recipe) {
        List<Comparison> lines = new ArrayList<>();
        YamlNode container = recipe.at("model", "container");
        if (container.isSet()) {
            lines.add(new Comparison("image-", null, "image", side(row.get(MasterField.IMAGE)), side(container)));
        }
        YamlNode version = row.get(MasterField.ROUTER).get("version");
        YamlNode pin = recipe.dynamoPin().or(recipe.at("identity", "frameworks", "dynamo"));
        if (version.isSet() && pin.isSet()) {
            lines.add(new Comparison("router-version", null, "router", side(version), side(pin)));
        }
        for (RecipeRole role : recipe.roles()) {
            row.worker(role.role()).ifPresent(worker -> addRole(row, worker, role, lines));
            YamlNode declared = Images.declaredFor(row, role.role());
            if (declared.isSet() && role.own("container").isSet()) {
                lines.add(new Comparison(
                        "image-", null, role.role() + " image", side(declared), side(role.own("container"))));
            }
        }
        return lines;
    }

    private static void addRole(Row row, Worker worker, RecipeRole role, List<Comparison> lines) {
        Side count = declared(worker, Worker.COUNT, "1");
        lines.add(new Comparison(
                "worker-count",
                role.role(),
                Worker.COUNT,
                count,
                role.workers().isSet()
                        ? side(role.workers())
                        : new Side(count.value(), "supplied by the master", count.place())));
        for (Dimension dimension : Dimension.values()) {
            lines.add(new Comparison(
                    dimension.name().toLowerCase(Locale.ROOT) + "-mismatch",
                    role.role(),
                    dimension.field(),
                    declared(worker, dimension.field(), "1"),
                    runs(row, role, engine -> engine.size(dimension))));
        }
        lines.add(new Comparison(
                "dp-attn-mismatch",
                role.role(),
                Worker.DP_ATTN,
                declared(worker, Worker.DP_ATTN, "false"),
                runs(row, role, Engine::dpAttention)));
    }

    private static Side side(YamlNode node) {
        return new Side(node.text(), "", node.span());
    }

    private static Side declared(Worker worker, String field, String fallback) {
        YamlNode node = worker.node().get(field);
        return new Side(node.isSet() ? node.text() : fallback, node.isSet() ? "" : "not set", worker.place(field));
    }

    private static Side runs(Row row, RecipeRole role, Function<Engine, Reading<?>> read) {
        try {
            Reading<?> reading = read.apply(Engine.of(role, row));
            return new Side(reading.value().toString(), reading.evidence(), reading.place());
        } catch (UnreadableValue e) {
            return new Side(UNKNOWN, e.problem(), role.argsPlace());
        }
    }

    /** The finding about this line. Two values can differ without one: some layouts have two accepted spellings. */
    public Optional<Finding> finding(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.rule().id().startsWith(rule)
                        && finding.locations().contains(declared.place()))
                .findFirst();
    }
}
