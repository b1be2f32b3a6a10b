package org.sweepscope.model.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.bind.GoldenCurves;
import org.sweepscope.model.bind.VariantChoice;
import org.sweepscope.model.check.change.ScriptChanges;
import org.sweepscope.model.check.policy.Handbook;
import org.sweepscope.model.matrix.MasterSchema;
import org.sweepscope.model.matrix.SchemaProblem;
import org.sweepscope.model.scripts.LaunchScripts;
import org.sweepscope.model.scripts.ScriptRecipes;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;

/** What is being checked, with what several rules need worked out once. Rules use it from several threads. */
public final class Scope {
    private final Workspace workspace;
    private final Baseline baseline;
    private final Waivers waivers;
    private final GoldenCurves curves;
    private final MasterSchema schema;
    private final LaunchScripts scripts;
    private final ScriptRecipes scriptRecipes;
    private final @Nullable LaunchScripts baseScripts;
    private final Handbook handbook;
    private final Map<Object, List<SchemaProblem>> problems = new ConcurrentHashMap<>();
    private final Map<Entry, List<Row>> rows = new HashMap<>();
    private final Map<Row, List<Recipe>> running = new ConcurrentHashMap<>();
    private final Touched touched = new Touched(this);
    private @Nullable ScriptChanges scriptChanges;

    Scope(Workspace workspace, Baseline baseline, Waivers waivers, List<Entry> entries) {
        this.waivers = waivers;
        curves = new GoldenCurves(workspace);
        schema = new MasterSchema(workspace);
        scripts = new LaunchScripts(workspace);
        scriptRecipes = new ScriptRecipes(scripts);
        baseScripts = baseline.base() == null ? null : new LaunchScripts(baseline.base());
        handbook = new Handbook(workspace, scripts);
        this.baseline = baseline;
        this.workspace = workspace;
        for (Entry entry : entries) {
            List<Row> own = new ArrayList<>(entry.rows());
            own.removeIf(row -> row.scenario() == Scenario.VIDEO);
            rows.put(entry, Collections.unmodifiableList(own));
        }
    }

    public Workspace workspace() {
        return workspace;
    }

    /** Those of the entry's rows that all rules apply to, which leaves out video rows. */
    public List<Row> rows(Entry entry) {
        return rows.getOrDefault(entry, List.of());
    }

    public Baseline baseline() {
        return baseline;
    }

    /**
     * Whether the change adds or changes the row, its recipes or its scripts, or a new changelog entry reruns it. Never
     * without a base. A verdict under {@link Tally#eachEntry} may not depend on it: see {@link Rule#policy}.
     */
    public boolean touched(Row row) {
        return touched.row(row);
    }

    /** Whether the finding is a policy's, and about something that the change reruns or does more to than relabel. */
    public boolean binds(Finding finding) {
        if (!finding.rule().policy() || baseline.base() == null) {
            return false;
        }
        return finding.row() != null
                ? workspace.row(finding.row()).filter(touched::bound).isPresent()
                : Optional.ofNullable(finding.configKey())
                        .flatMap(workspace::entry)
                        .filter(entry -> entry.rows().stream().anyMatch(touched::bound))
                        .isPresent();
    }

    /** Against the base. Without one, nothing has changed. */
    public synchronized ScriptChanges scriptChanges() {
        if (scriptChanges == null) {
            scriptChanges =
                    new ScriptChanges(Objects.requireNonNullElse(baseline.base(), workspace), workspace, scripts());
        }
        return scriptChanges;
    }

    public Waivers waivers() {
        return waivers;
    }

    public GoldenCurves curves() {
        return curves;
    }

    public LaunchScripts scripts() {
        return scripts;
    }

    public ScriptRecipes scriptRecipes() {
        return scriptRecipes;
    }

    /** The base's scripts; empty without a base. */
    public Optional<LaunchScripts> baseScripts() {
        return Optional.ofNullable(baseScripts);
    }

    public Handbook handbook() {
        return handbook;
    }

    /** What {@link MasterSchema} finds in the entry's own fields. */
    public List<SchemaProblem> schema(Entry entry) {
        return problems.computeIfAbsent(entry, unseen -> schema.of(entry));
    }

    public List<SchemaProblem> schema(Row row) {
        return problems.computeIfAbsent(row, unseen -> schema.of(row));
    }

    /** The recipe variants that the row's jobs run. */
    public List<Recipe> running(Row row) {
        List<Recipe> known = running.get(row);
        return known != null ? known : running.computeIfAbsent(row, unseen -> VariantChoice.running(workspace, row));
    }
}
