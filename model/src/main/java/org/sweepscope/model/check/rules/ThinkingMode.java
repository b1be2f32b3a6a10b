package org.sweepscope.model.check.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.bind.GoldenCurve;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.scripts.ScriptRecipe.Topic;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlNode;

final class ThinkingMode extends ServerRule {
    private static final YamlNode BY_DEFAULT = UpstreamFacts.policy("thinks-by-default");
    private static final Pattern SWITCH = Pattern.compile(
            "(?i)(?<!for_)thinking(?:[-_]mode)?[\"']?\\s*[=:]\\s*[\"']?(?:(1|true|on|enabled)|0|false|off|disabled)\\b"
                    + "|(?<!no|no_|non_)(thinking\\.jinja)");

    ThinkingMode() {
        super(
                "thinking-mode",
                Severity.WARNING,
                "An agentic row that forces the golden length of a thinking mode runs the model in that mode.",
                "The simulated acceptance belongs to other traffic than the one that is served.");
        policy();
    }

    @Override
    protected List<Topic> topics(Row row) {
        return List.of(Topic.SPECULATION, Topic.ACCEPTANCE, Topic.THINKING);
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.scenario() == Scenario.AGENTIC && !scope.curves().isEmpty();
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        Acceptance acceptance = Acceptance.of(row, recipe).orElse(null);
        Optional<Span> forced = acceptance == null ? Optional.empty() : acceptance.placeOfGolden(scope);
        if (acceptance == null || forced.isEmpty()) {
            return Verdict.NOT_APPLICABLE;
        }
        boolean wanted = acceptance.mode().equals(GoldenCurve.DEFAULT_MODE);
        String pinned = "The acceptance length is the golden one for " + acceptance.mode() + ", but ";
        String advice = " Turn thinking " + onOrOff(wanted)
                + ", or set THINKING_MODE in the row to the mode that runs and use its golden length.";
        Reading<Boolean> thinks = stated(recipe).orElse(null);
        if (thinks != null) {
            String says = thinks.evidence() + " turns thinking " + onOrOff(thinks.value()) + ".";
            return thinks.value() == wanted
                    ? Verdict.agree(says)
                    : Verdict.disagree(pinned + says + advice, forced.get(), thinks.place());
        }
        String model = row.entry().modelPrefix();
        if (!BY_DEFAULT.get(model).isSet()) {
            return Verdict.unknown("nothing sets a thinking mode, and the model's default is not known");
        }
        return BY_DEFAULT.get(model).isTrue() == wanted
                ? Verdict.agree("Thinking is " + onOrOff(wanted) + " by default for " + model + ".")
                : Verdict.disagree(
                        pinned
                                + "nothing in the %s turns thinking %s, which is not the default of %s."
                                        .formatted(holder(recipe), onOrOff(wanted), model)
                                + advice,
                        forced.get());
    }

    /** What the client asks for goes before a default of the server's. */
    private static Optional<Reading<Boolean>> stated(Recipe recipe) {
        List<Reading<Boolean>> switches = new ArrayList<>();
        for (YamlNode part : List.of(recipe.at("benchmark"), recipe.root())) {
            part.walk((path, field) -> {
                String setting = field.name() + "=" + field.value().text();
                Matcher found = SWITCH.matcher(setting);
                // The pattern is slow, and few settings come near it.
                if (setting.toLowerCase(Locale.ROOT).contains("thinking")
                        && found.find()
                        && path.stream().noneMatch(key -> key.startsWith("prefill"))) {
                    boolean on = found.group(1) != null || found.group(2) != null;
                    switches.add(new Reading<>(on, field.value().span(), field.name()));
                }
            });
        }
        return switches.stream().findFirst();
    }

    private static String onOrOff(boolean thinks) {
        return thinks ? "on" : "off";
    }
}
