package org.sweepscope.model.check.rules;

import java.math.BigDecimal;
import java.util.Optional;
import org.sweepscope.model.bind.GoldenCurve;
import org.sweepscope.model.bind.GoldenCurves;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.engine.Speculation;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlScalar;

/** How a row speculates, and the acceptance length that it forces. */
record Acceptance(Row row, Recipe recipe, Engine engine, Speculation speculation) {
    static final String SWITCH = "SYNTHETIC_ACCEPTANCE";
    static final String LENGTH = "SYNTHETIC_ACCEPTANCE_LENGTH";

    /** Empty when the role that generates does not speculate. */
    static Optional<Acceptance> of(Row row, Recipe recipe) {
        return recipe.generation()
                .map(role -> Engine.of(role, row))
                .flatMap(engine ->
                        engine.speculation().map(speculation -> new Acceptance(row, recipe, engine, speculation)));
    }

    /** The row's setting that asks the launcher to rewrite the recipe. */
    static Optional<Row.Setting> requested(Row row) {
        return Optional.ofNullable(row.settings().get(SWITCH))
                .filter(setting -> setting.value().equalsIgnoreCase("true"));
    }

    /** The row's length if it asks for one, else the recipe's own. */
    Optional<Reading<BigDecimal>> forced() {
        Row.Setting length = row.settings().get(LENGTH);
        if (requested(row).isPresent() && length != null) {
            return Optional.of(reading(
                    new YamlScalar(length.value(), length.value(), length.item().written(), null), BigDecimal.ZERO));
        }
        YamlNode own = engine.acceptanceSetting();
        return own.isSet() ? Optional.of(reading(own, engine.acceptanceOffset())) : Optional.empty();
    }

    private static Reading<BigDecimal> reading(YamlNode node, BigDecimal offset) {
        BigDecimal length = node.asDecimal()
                .orElseThrow(() -> new UnreadableValue(node, "the acceptance length", "a number"))
                .add(offset);
        return new Reading<>(
                length,
                node.span(),
                length.toPlainString() + (offset.signum() == 0 ? "" : " (written as " + node.text() + ")"));
    }

    String mode() {
        return GoldenCurve.modeOf(row);
    }

    /** Unset where there is no curve, or the curve has no such point. */
    YamlNode golden(Scope scope) {
        GoldenCurve curve = curve(scope).curve();
        return curve == null
                ? new YamlNode.Absent(speculation.method().place())
                : curve.at(mode(), speculation.requireDraftLength().value());
    }

    /** Where the golden length is forced, by the recipe or by the launcher on its behalf; empty if it is not. */
    Optional<Span> placeOfGolden(Scope scope) {
        if (speculation.adaptive() || !golden(scope).isSet()) {
            return Optional.empty();
        }
        return recipe.schema() > 1
                ? Optional.of(speculation.method().place())
                : forced().filter(length -> GoldenCurve.same(golden(scope), length.value()))
                        .map(Reading::place);
    }

    /** "3.84 is the value of a.yaml for thinking_on and 7 draft tokens." */
    String evidence(GoldenCurve curve) {
        Reading<Integer> drafts = speculation.requireDraftLength();
        return "%s is the value of %s for %s and %s."
                .formatted(curve.at(mode(), drafts.value()).text(), curve.name(), mode(), drafts.evidence());
    }

    GoldenCurves.Choice curve(Scope scope) {
        return scope.curves().choose(row.entry().modelPrefix(), recipe, speculation);
    }
}
