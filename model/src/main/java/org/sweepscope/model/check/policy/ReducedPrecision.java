package org.sweepscope.model.check.policy;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.check.rules.ServerRule;
import org.sweepscope.model.engine.Arguments;
import org.sweepscope.model.scripts.ScriptRecipe.Topic;
import org.sweepscope.model.scripts.ShellValue;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

public final class ReducedPrecision extends ServerRule {
    private static final String ALL_REDUCE = "integer-all-reduce";
    private static final String DRAFT = "draft-precision";
    private static final YamlNode EXPLICIT = UpstreamFacts.policy(ALL_REDUCE).get("explicit");
    private static final List<String> QUANTIZERS = known(ALL_REDUCE, "variables");
    private static final List<String> EXEMPT = known(ALL_REDUCE, "exempt");
    private static final List<String> LEAD_VARIABLES = known(DRAFT, "lead-variables");
    private static final List<String> LEAD_ARGUMENTS = known(DRAFT, "lead-arguments");
    private static final Set<String> OFF = Set.of("", "0", "false", "no", "none", "unquant");

    private final List<Topic> matters;

    public ReducedPrecision() {
        this(List.of(Topic.ALL_REDUCE, Topic.DRAFT_PRECISION));
    }

    private ReducedPrecision(List<Topic> matters) {
        super(
                "reduced-precision",
                Severity.ERROR,
                "A new model's all-reduce is not quantized, which SGLang on ROCm must state with `NONE`. "
                        + "Nothing lowers the precision of a draft model; a setting that may is a warning.",
                "The results trade accuracy for speed, and upstream's sign-off rejects the pull request.");
        policy();
        this.matters = matters;
    }

    /** Upstream's sign-off has one check for this half of the rule, and another for {@link #ofDraft}. */
    public static ReducedPrecision ofAllReduce() {
        return new ReducedPrecision(List.of(Topic.ALL_REDUCE));
    }

    public static ReducedPrecision ofDraft() {
        return new ReducedPrecision(List.of(Topic.DRAFT_PRECISION));
    }

    private static List<String> known(String policy, String list) {
        return UpstreamFacts.policy(policy).get(list).texts();
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return !topics(row).isEmpty();
    }

    @Override
    protected List<Topic> topics(Row row) {
        List<Topic> topics = new ArrayList<>();
        if (!EXEMPT.contains(row.entry().modelPrefix())) {
            topics.add(Topic.ALL_REDUCE);
        }
        if (row.speculates()) {
            topics.add(Topic.DRAFT_PRECISION);
        }
        topics.retainAll(matters);
        return topics;
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        if (recipe.roles().isEmpty()) {
            return Verdict.unknown("the recipe has no roles");
        }
        Handbook handbook = scope.handbook();
        List<Topic> topics = topics(row);
        return Verdict.all(
                recipe.roles(),
                role -> Verdict.all(
                        topics,
                        topic -> topic == Topic.ALL_REDUCE
                                ? allReduce(handbook, row.entry(), role)
                                : draft(handbook, role)));
    }

    private static Verdict allReduce(Handbook handbook, Entry entry, RecipeRole role) {
        String model = entry.modelPrefix();
        if (handbook.exempts(ALL_REDUCE, model)) {
            return Verdict.agree("The model " + model + " is older than the ban on integer all-reduce.");
        }
        Ban ban = new Ban(
                ALL_REDUCE,
                Severity.ERROR,
                "but only older models may quantize their all-reduce, and " + model
                        + " is not known as one. Set it to NONE.");
        return ban.judge(handbook, QUANTIZERS, role::variable)
                .and(explicit(handbook, entry, role))
                .and(Verdict.agree("No setting quantizes the all-reduce."));
    }

    /** These images quantize by default, and take neither an empty value nor 0 for off. */
    private static Verdict explicit(Handbook handbook, Entry entry, RecipeRole role) {
        String name = EXPLICIT.get("variable").text();
        YamlNode value = role.variable(name);
        if (!role.engineName().equals(EXPLICIT.get("engine").text())
                || !entry.gpu().matches(EXPLICIT.get("gpus").text())
                || isOn(value)
                || value.text().equals("NONE")) {
            return Verdict.NOT_APPLICABLE;
        }
        // An omission is too little to fail a checkout on, unless it asks for the setting itself.
        return handbook.breach(
                ALL_REDUCE,
                handbook.states(ALL_REDUCE) ? Severity.ERROR : Severity.INFO,
                "%s is not NONE, and SGLang's ROCm images quantize the all-reduce by default. Set it in every role."
                        .formatted(name),
                value.isSet() ? value.span() : role.argsPlace());
    }

    private static Verdict draft(Handbook handbook, RecipeRole role) {
        Ban banned = new Ban(DRAFT, Severity.ERROR, "which upstream bans: the draft must run as it ships. Remove it.");
        Ban lead = new Ban(
                DRAFT,
                Severity.WARNING,
                "which may quantize the draft. Remove it, or show that the checkpoint ships its draft that way.");
        return banned.judge(handbook, handbook.list(DRAFT, "banned"), role::variable)
                .and(lead.judge(handbook, LEAD_VARIABLES, role::variable))
                .and(lead.judge(handbook, LEAD_ARGUMENTS, new Arguments(role)::get))
                .and(Verdict.agree("No known setting lowers the draft's precision."));
    }

    private static boolean isOn(YamlNode value) {
        return value.isSet() && !OFF.contains(value.text().toLowerCase(Locale.ROOT));
    }

    /** {@code why} follows "NAME is VALUE, ". */
    private record Ban(String policy, Severity severity, String why) {
        Verdict judge(Handbook handbook, List<String> names, Function<String, YamlNode> settings) {
            return Verdict.all(names, name -> {
                YamlNode value = settings.apply(name);
                if (value.text().contains(ShellValue.UNKNOWN)) {
                    return Verdict.unknown("the script does not state " + name + " literally");
                }
                return isOn(value)
                        ? handbook.breach(policy, severity, name + " is " + value.text() + ", " + why, value.span())
                        : Verdict.AGREE;
            });
        }
    }
}
