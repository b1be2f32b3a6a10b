package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.check.MultinodeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.yaml.YamlList;
import org.sweepscope.model.yaml.YamlNode;

final class ConcMismatch extends MultinodeRule {
    private static final Pattern CLIENT = Pattern.compile("\\bbenchmarks/[\\w./-]+\\.sh\\b");
    private static final Pattern LIST_FIRST = Pattern.compile("\\$\\{CONC_LIST:-\\$\\{?CONC\\b");

    ConcMismatch() {
        super(
                "conc-mismatch",
                Severity.ERROR,
                "A fixed-length row's concurrencies are the recipe's `benchmark.concurrencies`; an agentic row's are its `benchmark.env.CONC`, if it has one. If the recipe only adds some, it is a warning, and if the checkout's client prefers the job's `CONC_LIST`, a notice.",
                "The recipe's values run, so the sweep is not the one that the master describes.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        return judge(scope, row, List.of(recipe));
    }

    @Override
    protected Verdict judge(Scope scope, Row row, List<Recipe> variants) {
        List<YamlNode> stated = variants.stream()
                .map(recipe -> row.scenario() == Scenario.FIXED
                        ? recipe.at("benchmark", "concurrencies")
                        : recipe.at("benchmark", "env", "CONC"))
                .filter(YamlNode::isSet)
                .toList();
        if (stated.isEmpty()) {
            return Verdict.NOT_APPLICABLE;
        }
        Set<Integer> runs =
                stated.stream().flatMap(ConcMismatch::values).collect(Collectors.toCollection(TreeSet::new));
        Set<Integer> declared = new TreeSet<>(row.concurrencies());
        if (runs.equals(declared)) {
            return Verdict.AGREE;
        }
        if (row.scenario() != Scenario.FIXED && variants.stream().allMatch(recipe -> takesTheJobsList(scope, recipe))) {
            return Verdict.disagree(
                            "The row lists %s and the recipe's CONC is %s, which its client passes over for the job's CONC_LIST. Remove CONC from the recipe."
                                    .formatted(declared, runs),
                            row.concurrencyNode().written(),
                            stated.get(0).span())
                    .as(Severity.INFO);
        }
        List<Integer> never =
                declared.stream().filter(conc -> !runs.contains(conc)).toList();
        return Verdict.disagree(
                        "The row lists %s, but the recipe runs %s%s. Correct the row's concurrencies, or the recipe's %s."
                                .formatted(
                                        declared,
                                        runs,
                                        never.isEmpty() ? "" : ", so " + Words.list(never) + " will not be measured",
                                        row.scenario() == Scenario.FIXED
                                                ? "benchmark.concurrencies"
                                                : "benchmark.env.CONC"),
                        row.concurrencyNode().written(),
                        stated.get(0).span())
                .as(never.isEmpty() ? Severity.WARNING : Severity.ERROR);
    }

    private static boolean takesTheJobsList(Scope scope, Recipe recipe) {
        return !recipe.at("benchmark", "env", "CONC_LIST").isSet()
                && CLIENT.matcher(recipe.at("benchmark", "command").text())
                        .results()
                        .flatMap(path ->
                                scope
                                        .scripts()
                                        .script(scope.workspace().layout().project() + path.group())
                                        .stream())
                        .anyMatch(client -> client.mentions(LIST_FIRST));
    }

    /** A list, one number, or text such as {@code 4x8x16}. */
    static Stream<Integer> values(YamlNode node) {
        if (node instanceof YamlList) {
            return node.items().stream().flatMap(ConcMismatch::values);
        }
        String text = node.text().strip();
        if (!text.matches("\\d{1,9}(?:[x, ]++\\d{1,9})*+")) {
            throw new UnreadableValue(node, "the recipe's concurrency", "a list of numbers");
        }
        return Stream.of(text.split("[x, ]+", -1)).map(Integer::valueOf);
    }
}
