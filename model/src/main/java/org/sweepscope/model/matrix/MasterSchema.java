package org.sweepscope.model.matrix;

import static org.sweepscope.model.matrix.ValueType.BOOLEAN;
import static org.sweepscope.model.matrix.ValueType.INTEGER;
import static org.sweepscope.model.matrix.ValueType.LIST;
import static org.sweepscope.model.matrix.ValueType.MAPPING;
import static org.sweepscope.model.matrix.ValueType.NAME;
import static org.sweepscope.model.matrix.ValueType.SHARE;
import static org.sweepscope.model.matrix.ValueType.TEXT;

import java.util.ArrayList;
import java.util.List;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Group;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Revision;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/** What upstream's validator demands of master files, in the version that the workspace shows. */
public final class MasterSchema {
    private final Workspace workspace;
    private final Revision revision;
    private final BranchValidator validator;

    public MasterSchema(Workspace workspace) {
        this.workspace = workspace;
        revision = workspace.revision();
        validator = new BranchValidator(workspace);
    }

    /** The problems of the file's root. One that does not parse has none to show. */
    public List<SchemaProblem> of(ParsedFile master) {
        return master.problem().isPresent() || master.root() instanceof YamlMap
                ? List.of()
                : List.of(invalid(
                        MAPPING.refusal("A master file", master.root()),
                        master.source().start()));
    }

    /** The problems of the entry's own fields and of its groups, without those of its rows. */
    public List<SchemaProblem> of(Entry entry) {
        List<SchemaProblem> problems = new ArrayList<>();
        key(entry, problems);
        if (!(entry.node() instanceof YamlMap)) {
            problems.add(invalid(MAPPING.refusal("An entry", entry.node()), entry.keySpan()));
            return problems;
        }
        Form form = new Form(validator, entry.node(), "", entry.keySpan(), problems);
        form.required(TEXT, "image", "model", "model-prefix", "precision", "framework", "runner");
        if (form.has("multinode") || !validator.predates("multinode")) {
            form.required(BOOLEAN, "multinode");
        }
        form.defaulted(BOOLEAN, "disagg");
        form.component("router", true);
        form.optional(NAME, "kv-p2p-transfer");
        if (!entry.get("multinode").asBoolean().orElse(true)) {
            form.forbid("without multinode: true", "kv-p2p-transfer");
            if (entry.disagg()) {
                form.invalid("disagg", "is true, which needs multinode: true.");
            }
        }
        if (workspace.follows(Convention.RECIPE_FOLDERS) && !entry.llmd()) {
            form.required(NAME, "srt-recipe-dir");
        } else if (revision.later()) {
            form.optional(NAME, "srt-recipe-dir");
        }
        scenarios(entry, form);
        form.close();
        entry.groups().forEach(group -> group(entry, group, problems));
        return problems;
    }

    /** The problems of one row. */
    public List<SchemaProblem> of(Row row) {
        return new RowSchema(workspace, validator, row).problems();
    }

    private void key(Entry entry, List<SchemaProblem> problems) {
        if (entry.key().contains("*")) {
            problems.add(invalid("A key may not contain *, which the changelog reads as a pattern.", entry.keySpan()));
        }
        if (!entry.hasTextKey()) {
            problems.add(invalid("A key must be text. Put it in quotes.", entry.keySpan()));
        }
        // Files of trial entries are loaded alone, so they may repeat a key.
        workspace
                .entry(entry.key())
                .filter(first -> !first.file().equals(entry.file()) && entry.official())
                .ifPresent(first -> problems.add(
                        invalid("The key is also used at " + first.keySpan() + ". Rename one.", entry.keySpan())));
    }

    private void scenarios(Entry entry, Form form) {
        if (revision.early() && !form.has("scenarios") && form.has("seq-len-configs")) {
            form.required(LIST, "seq-len-configs");
            return;
        }
        form.required(MAPPING, "scenarios");
        if (!(form.get("scenarios") instanceof YamlMap scenarios)) {
            return;
        }
        form.nested("scenarios", lists -> {
            lists.optional(LIST, Scenario.FIXED.key(), Scenario.AGENTIC.key());
            if (revision.later()) {
                lists.optional(LIST, Scenario.VIDEO.key());
            }
        });
        // An unknown scenario may be a new one, and has its own finding.
        if (scenarios.fields().stream().allMatch(list -> list.value().items().isEmpty())) {
            form.invalid("scenarios", "has no group. Add one under fixed-seq-len or agentic-coding.");
        }
        if (!revision.early()
                && !scenarios.get(Scenario.AGENTIC.key()).items().isEmpty()
                && form.has("runner")
                && !entry.runner().startsWith("cluster:")) {
            form.invalid(
                    "runner", "is " + entry.runner() + ", but agentic sweeps need a label that begins with cluster:.");
        }
    }

    private void group(Entry entry, Group group, List<SchemaProblem> problems) {
        String name = group.path().toString().replace("scenarios.", "");
        if (!(group.node() instanceof YamlMap)) {
            problems.add(
                    invalid(MAPPING.refusal(name, group.node()), group.node().written()));
            return;
        }
        Form form = new Form(validator, group.node(), name + ".", start(group.node()), problems);
        form.required(LIST, "search-space");
        if (group.scenario() == Scenario.FIXED) {
            form.required(INTEGER, "isl", "osl");
            if (revision.later()) {
                requirePower(entry, group, form);
            }
        } else if (group.scenario() == Scenario.VIDEO) {
            form.required(NAME, "spec", "set");
        } else {
            if (revision.early()) {
                form.optional(INTEGER, "duration");
            }
            if (workspace.budgetsDram()) {
                form.optional(SHARE, "dram-utilization");
            }
            if (!form.has("dram-utilization")
                    && entry.rows().stream()
                            .anyMatch(row -> row.group().path().equals(group.path())
                                    && row.offloadsToDram()
                                    && DramBudget.applies(workspace, row))) {
                form.invalid("dram-utilization", "is missing. Rows with kv-offloading: dram need it.");
            }
        }
        form.close();
    }

    private static void requirePower(Entry entry, Group group, Form form) {
        form.defaulted(BOOLEAN, "require-power");
        if (!form.get("require-power").isTrue()) {
            return;
        }
        if (group.workload().filter(lengths -> !lengths.id().equals("8k1k")).isPresent()) {
            form.invalid("require-power", "is allowed only with isl 8192 and osl 1024.");
        } else if (!entry.multinode() && entry.linksByFolder()) {
            form.doubtful("require-power", "is for multinode entries only in upstream's later versions.");
        }
    }

    /** A mapping's first key, so that a finding does not mark the whole block. */
    static Span start(YamlNode mapping) {
        if (mapping.alias() == null) {
            for (YamlMap.Field field : mapping.fields()) {
                if (!field.merged()) {
                    return field.key().span();
                }
            }
        }
        return mapping.written();
    }

    private static SchemaProblem invalid(String message, Span place) {
        return new SchemaProblem(SchemaProblem.Kind.INVALID, message, place);
    }
}
