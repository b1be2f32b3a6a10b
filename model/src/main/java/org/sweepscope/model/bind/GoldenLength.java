package org.sweepscope.model.bind;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Speculation;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlScalar;

/** Gives an agentic job that speculates its golden acceptance length, and takes a forced one from any other job. */
final class GoldenLength {
    private final GoldenCurves curves;
    private final Row row;
    private final Recipe variant;
    private final Gaps gaps;

    GoldenLength(GoldenCurves curves, Row row, Recipe variant, Gaps gaps) {
        this.curves = curves;
        this.row = row;
        this.variant = variant;
        this.gaps = gaps;
    }

    /** The length that the recipe then forces. */
    Optional<BigDecimal> apply(Block recipe) {
        if (row.scenario() != Scenario.AGENTIC) {
            // The launchers of schema 1 ran a fixed-length recipe as it was written.
            speculating()
                    .filter(role -> variant.schema() > 1
                            && engine(role).acceptanceSetting().isSet())
                    .forEach(role -> new AcceptanceSettings(recipe, role)
                            .apply(engine(role).unforcing()));
            return Optional.empty();
        }
        Engine generating = variant.generation().map(this::engine).orElse(null);
        Speculation speculation =
                generating == null ? null : generating.speculation().orElse(null);
        if (generating == null || speculation == null || speculation.adaptive()) {
            return Optional.empty();
        }
        Optional<BigDecimal> length = choose(speculation, stated(generating));
        length.ifPresent(value -> speculating()
                .filter(role -> generating.forcesPrefill() || role.role() != Role.PREFILL)
                .forEach(role ->
                        new AcceptanceSettings(recipe, role).apply(engine(role).forcing(value))));
        return length;
    }

    private Optional<BigDecimal> choose(Speculation speculation, Optional<BigDecimal> stated) {
        String problem = "The checkout has no golden curves.";
        if (!curves.isEmpty()) {
            GoldenCurves.Choice choice = curves.choose(row.entry().modelPrefix(), variant, speculation);
            GoldenCurve curve = choice.curve();
            problem = choice.problem();
            if (curve != null) {
                int drafts = speculation.requireDraftLength().value();
                YamlNode point = curve.at(GoldenCurve.modeOf(row), drafts);
                if (point.asDecimal().isPresent()) {
                    stated.filter(own -> !GoldenCurve.same(point, own))
                            .ifPresent(own ->
                                    gaps.note("The acceptance length is " + point.text() + ", from " + curve.name()
                                            + ", and not the " + own.toPlainString() + " that the config states."));
                    return point.asDecimal();
                }
                problem = curve.name() + " has no " + GoldenCurve.modeOf(row) + " value for "
                        + Words.count(drafts, "draft token") + ".";
            }
        }
        // Only the launcher of schema 2 looks the length up, and it stops when its curves have none.
        if (variant.schema() > 1 && !curves.isEmpty()) {
            gaps.fatal("No golden acceptance length is applied. " + problem);
        } else {
            gaps.note(stated.map(own ->
                                    "The acceptance length is the " + own.toPlainString() + " that the config states. ")
                            .orElse(
                                    "No acceptance length is forced, so the results do not compare with published ones. ")
                    + problem);
        }
        return stated;
    }

    /** What the row asks the launcher for, or else what the recipe forces itself. */
    private Optional<BigDecimal> stated(Engine engine) {
        Row.Setting asked = row.settings().get("SYNTHETIC_ACCEPTANCE");
        Row.Setting length = row.settings().get("SYNTHETIC_ACCEPTANCE_LENGTH");
        if (asked != null && asked.value().equalsIgnoreCase("true") && length != null) {
            return new YamlScalar(length.value(), length.value(), length.item().span(), null).asDecimal();
        }
        return engine.acceptanceSetting().asDecimal().map(engine.acceptanceOffset()::add);
    }

    private Stream<RecipeRole> speculating() {
        return variant.roles().stream()
                .filter(role -> engine(role)
                        .speculation()
                        .filter(drafts -> !drafts.adaptive())
                        .isPresent());
    }

    private Engine engine(RecipeRole role) {
        return Engine.of(role, row);
    }
}
