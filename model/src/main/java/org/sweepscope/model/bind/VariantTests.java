package org.sweepscope.model.bind;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.engine.Requirement;
import org.sweepscope.model.engine.Speculation;
import org.sweepscope.model.matrix.DramBudget;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlNode;

/** The tests that upstream's launcher puts to one variant for a single-node job. */
final class VariantTests {
    private static final Map<String, String> ENGINES = UpstreamFacts.engines().stream()
            .filter(UpstreamFacts.KnownEngine::singleNode)
            .collect(Collectors.toMap(UpstreamFacts.KnownEngine::label, UpstreamFacts.KnownEngine::name));
    private static final Set<String> METHODS = Set.of("eagle", "eagle3", "nextn", "mtp", "dspark", "dflash");

    private final Row row;
    final Recipe recipe;
    private final Worker job;
    /** Those that do not depend on the concurrency. */
    private final List<Reading<String>> failures = new ArrayList<>();

    VariantTests(Workspace workspace, Row row, Recipe recipe) {
        this.row = row;
        this.recipe = recipe;
        job = row.workers().get(0);
        String framework = row.entry().framework();
        if (!ENGINES.containsKey(framework)) {
            throw UnreadableValue.unknownFeature(
                    row.get(MasterField.FRAMEWORK).span(), "how " + framework + " picks its variant");
        }
        RecipeRole role = recipe.role(Role.AGGREGATED)
                .filter(only -> recipe.roles().size() == 1)
                .orElse(null);
        if (role == null) {
            fail(recipe.origin(), "its roles must be agg alone");
        } else if (!role.engineName().equals(ENGINES.get(framework))) {
            fail(role.engineNode().span(), "framework is " + framework + ", but it runs " + role.engineName());
        } else {
            testResources(role);
            testEngine(Engine.of(role, row), role);
            testBenchmark(workspace);
            testIdentity();
        }
    }

    List<Reading<String>> failures(int conc) {
        YamlNode stated = recipe.at("benchmark", "env", "CONC");
        if (!stated.isSet() || stated.text().equals(String.valueOf(conc))) {
            return failures;
        }
        return Stream.concat(
                        failures.stream(), Stream.of(new Reading<>("its CONC is " + stated.text(), stated.span(), "")))
                .toList();
    }

    private void testResources(RecipeRole role) {
        expect(role.nodes(), "nodes", "1");
        expect(role.workers(), "workers", "1");
        expect(role.gpus(), "gpus", String.valueOf(job.gpus()));
        for (Dimension dimension : List.of(Dimension.PP, Dimension.PCP)) {
            if (job.size(dimension) != 1) {
                fail(job.place(dimension.field()), "a single-node job's " + dimension.field() + " must be 1");
            }
        }
    }

    private void testEngine(Engine engine, RecipeRole role) {
        Reading<Integer> dcp = engine.arguments().size("decode-context-parallel-size", "dcp-size");
        boolean dcpUnread = !engine.launcherReadsDcp(row) && job.size(Dimension.DCP) == 1;
        Stream.concat(
                        engine.singleNodeRequirements(job).stream(),
                        dcpUnread ? Stream.empty() : Stream.of(Requirement.of(job, Dimension.DCP, dcp)))
                .filter(requirement -> !requirement.met())
                .forEach(unmet -> fail(
                        unmet.runs().place(),
                        "the job needs " + unmet.field() + " " + unmet.declared() + ", but it runs "
                                + unmet.runs().evidence()));
        Optional<Reading<String>> method = engine.speculation().map(Speculation::method);
        // A point that stops drafting may keep its curve's label, by stating it.
        boolean keepsLabel = method.isEmpty()
                && recipe.at("benchmark", "env", "SPEC_DECODING").text().equals("mtp");
        if ((method.isPresent() || keepsLabel) != row.speculates()) {
            fail(
                    method.map(Reading::place).orElse(role.argsPlace()),
                    row.speculates()
                            ? "the job speculates, but it does not"
                            : "spec-decoding is none, but it speculates");
        }
        method.filter(name -> !METHODS.contains(name.value()))
                .ifPresent(name -> fail(name.place(), "the launcher does not know the method " + name.value()));
    }

    private void testBenchmark(Workspace workspace) {
        YamlNode benchmark = recipe.at("benchmark");
        expect(benchmark.at("env", "KV_OFFLOADING"), "KV_OFFLOADING", row.offloading());
        YamlNode dram = benchmark.at("env", "TOTAL_CPU_DRAM_GB");
        if (dram.isSet() && DramBudget.applies(workspace, row)) {
            expect(dram, "TOTAL_CPU_DRAM_GB", String.valueOf(DramBudget.totalGb(workspace, row)));
        }
        // A fragment gets both from its shared block.
        expect(benchmark.get("type"), "benchmark.type", "custom");
        YamlNode command = benchmark.get("command");
        boolean agentic = row.scenario() == Scenario.AGENTIC;
        if ((command.isSet() || !row.entry().usesFragments())
                && command.text().strip().endsWith("srt_agentic.sh") != agentic) {
            fail(command.span(), "its benchmark.command must " + (agentic ? "" : "not ") + "end in srt_agentic.sh");
        }
    }

    private void testIdentity() {
        Entry entry = row.entry();
        if (!entry.usesFragments()) {
            expect(recipe.at("model", "path"), "model.path", "hf:" + entry.model());
            expect(recipe.at("model", "container"), "model.container", entry.image());
            expect(recipe.at("model", "precision"), "model.precision", entry.precision());
            expect(recipe.at("benchmark", "env", "MODEL"), "MODEL", entry.model());
        }
    }

    /** A value that the variant leaves out passes. */
    private void expect(YamlNode value, String name, String wanted) {
        if (value.isSet() && !value.text().equals(wanted)) {
            fail(value.span(), "the job needs " + name + " " + wanted + ", but it has " + value.text());
        }
    }

    private void fail(Span place, String why) {
        failures.add(new Reading<>(why, place, ""));
    }
}
