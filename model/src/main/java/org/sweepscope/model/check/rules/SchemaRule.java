package org.sweepscope.model.check.rules;

import java.util.List;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.matrix.MasterSchema;
import org.sweepscope.model.matrix.SchemaProblem;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.ParsedFile;

/** Reports what {@link MasterSchema} finds, as one finding per file, entry or row. */
final class SchemaRule extends Rule {
    private final boolean unknownFields;

    private SchemaRule(String id, Severity severity, String compares, String consequence, boolean unknownFields) {
        super(id, severity, compares, consequence);
        this.unknownFields = unknownFields;
    }

    static Rule masterSchema() {
        return new SchemaRule(
                "master-schema",
                Severity.ERROR,
                "Every entry and row fits the master schema of the checkout's layout: required fields, types, spellings "
                        + "and combinations, keys that are unique across master files, and a DRAM budget that can be worked out. An entry without scenarios in a file that is no master may be another tool's, and gets a notice.",
                "Upstream validates a whole master file before it generates any job, so one invalid entry can block every sweep.",
                false);
    }

    static Rule unknownField() {
        return new SchemaRule(
                "unknown-field",
                Severity.WARNING,
                "Every field of an entry, group, row or worker is one that the checkout's layout is known to have there.",
                "Upstream refuses the master file, unless the field is newer than Sweepscope. Edits and exports keep it.",
                true);
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        MasterSchema schema = new MasterSchema(scope.workspace());
        for (ParsedFile master : scope.workspace().masters()) {
            tally.add(verdict(schema.of(master)));
        }
        tally.eachEntry(scope, (entry, own) -> {
            Verdict fields = Verdict.AGREE.and(verdict(scope.schema(entry)));
            own.add(entry.key(), ofAnotherTool(entry) ? fields.as(Severity.INFO) : fields);
            entry.rows().forEach(row -> own.add(row, Verdict.AGREE.and(verdict(scope.schema(row)))));
        });
    }

    /** Branches keep other tools' entries beside the masters. Upstream's generator never loads those files. */
    private static boolean ofAnotherTool(Entry entry) {
        return !entry.official() && !entry.statesSweeps();
    }

    private Verdict verdict(List<SchemaProblem> problems) {
        return Verdict.all(problems, problem -> {
            if (unknownFields != (problem.kind() == SchemaProblem.Kind.UNKNOWN_FIELD)) {
                return Verdict.NOT_APPLICABLE;
            }
            return Verdict.disagree(problem.message(), problem.place())
                    .as(problem.kind() == SchemaProblem.Kind.INVALID ? Severity.ERROR : Severity.WARNING);
        });
    }
}
