package org.sweepscope.model.check.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.sweepscope.model.check.RowRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.YamlNode;

final class FragmentSetsBoundValue extends RowRule {
    private static final Set<String> PATHS = words(
            "model.path model.container model.precision identity.model.repo identity.container.image "
                    + "benchmark.concurrencies telemetry.enabled telemetry.dcgm_exporter.port telemetry.cpu_power_exporter");
    private static final Set<String> VERSIONS = words("ROUTER_VERSION KV_OFFLOAD_BACKEND_VERSION");
    /** Bound since the first fragments. The others came later, one by one. */
    private static final Set<String> FIRST = words("MODEL CONC ISL OSL RANDOM_RANGE_RATIO USE_CHAT_TEMPLATE");

    private static final Set<String> ALWAYS =
            words("MODEL CONC CONC_LIST IMAGE MODEL_PREFIX FRAMEWORK PRECISION DISAGG DURATION MAX_MODEL_LEN "
                    + "KV_OFFLOAD_BACKEND KV_OFFLOAD_BACKEND_METADATA ROUTER_METADATA KV_P2P_TRANSFER POWER REQUIRE_POWER IS_AGENTIC "
                    + "SCENARIO_TYPE RUN_EVAL EVAL_ONLY SPEC_DECODING SPEC_ALGORITHM SPEC_DRAFT_MODEL");
    private static final Set<String> FIXED = words("ISL OSL RANDOM_RANGE_RATIO USE_CHAT_TEMPLATE");
    private static final Set<String> AGENTIC =
            words("RESULT_DIR AGENTIC_OUTPUT_DIR HF_HUB_CACHE HUGGINGFACE_HUB_CACHE ENABLE_AGENTX_POWER");
    private static final Set<String> AGENTIC_MULTINODE = words("AIPERF_DATASET_MMAP_CACHE_DIR IS_MULTINODE");
    private static final Set<String> SINGLE_NODE = words("TP EP_SIZE PP_SIZE DCP_SIZE PCP_SIZE DP_ATTENTION GPU_COUNT");
    private static final Pattern MULTINODE = Pattern.compile(
            "KV_OFFLOADING|(TOTAL|DECODE)_CPU_DRAM_GB|PREFILL_DWDP_SIZE|(PREFILL|DECODE)_(NUM_WORKERS|TP|PP_SIZE|DCP_SIZE|PCP_SIZE|EP|DP_ATTN)");

    FragmentSetsBoundValue() {
        super(
                "fragment-sets-bound-value",
                Severity.ERROR,
                "No block of a recipe fragment sets a value that the master supplies, such as the model, the image or the concurrency.",
                "Upstream refuses the fragment, even if the value is right.");
    }

    private static Set<String> words(String text) {
        return Set.of(text.split(" ", -1));
    }

    @Override
    protected Verdict judge(Scope scope, Row row) {
        RecipeLink link = scope.workspace().recipe(row);
        if (!row.entry().usesFragments() || link instanceof RecipeLink.None || link instanceof RecipeLink.Foreign) {
            return Verdict.NOT_APPLICABLE;
        }
        if (!(link instanceof RecipeLink.Resolved resolved)) {
            return Verdict.unknown(link.obstacle());
        }
        YamlNode root = resolved.file().root();
        int depth = root.get("base").exists() ? 1 : 0;
        boolean allBound = scope.workspace().follows(Convention.STATED_GPUS)
                || scope.curves().hasIdentities();
        List<Verdict> found = new ArrayList<>();
        root.walk((keys, field) -> {
            if (keys.size() > depth + 1 && field.value().isSet()) {
                List<String> path = keys.subList(depth, keys.size());
                boolean variable = path.size() == 3
                        && path.subList(0, 2).equals(List.of("benchmark", "env"))
                        && isBoundVariable(
                                row, field.name(), depth > 0 && !keys.get(0).equals("base"));
                if (variable || isBoundPath(row, path)) {
                    found.add(Verdict.disagree(
                                    "The fragment sets %s, which the master supplies. Remove it."
                                            .formatted(String.join(".", path)),
                                    field.key().span())
                            .as(
                                    variable && !allBound && !FIRST.contains(field.name())
                                            ? Severity.WARNING
                                            : Severity.ERROR));
                }
            }
        });
        return Verdict.AGREE.and(Verdict.all(found, verdict -> verdict));
    }

    private static boolean isBoundPath(Row row, List<String> path) {
        String dotted = String.join(".", path);
        String parent = path.get(path.size() - 2);
        return PATHS.contains(dotted)
                || (dotted.equals("telemetry.required") && !row.entry().multinode())
                || (VERSIONS.contains(path.get(path.size() - 1))
                        && (parent.equals("env") || parent.equals("environment")));
    }

    private static boolean isBoundVariable(Row row, String name, boolean inOverride) {
        boolean multinode = row.entry().multinode();
        if (name.equals("CONC") && inOverride && !multinode) {
            return false; // This is how a single-node job finds its variant.
        }
        boolean byScenario = row.scenario() == Scenario.FIXED
                ? FIXED.contains(name)
                : AGENTIC.contains(name) || (multinode && AGENTIC_MULTINODE.contains(name));
        return ALWAYS.contains(name)
                || byScenario
                || (multinode ? MULTINODE.matcher(name).matches() : SINGLE_NODE.contains(name));
    }
}
