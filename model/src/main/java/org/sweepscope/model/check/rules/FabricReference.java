package org.sweepscope.model.check.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Runners;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

final class FabricReference extends RecipeRule {
    private static final String MARK = "@fabric.";
    private static final Pattern WHOLE = Pattern.compile("@fabric\\.([\\w-]+)");

    FabricReference() {
        super(
                "fabric-reference",
                Severity.ERROR,
                "Each `@fabric.<name>` in a recipe is a whole value, and is set on every cluster that the runner label reaches.",
                "The job fails at launch.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        if (!recipe.origin().source().text().contains(MARK)) {
            return Verdict.NOT_APPLICABLE;
        }
        List<YamlNode> references = new ArrayList<>();
        recipe.root()
                .walk((keys, field) -> Stream.concat(Stream.of(field.value()), field.value().items().stream())
                        .filter(value -> value.text().contains(MARK))
                        .forEach(references::add));
        List<Runners.Cluster> clusters =
                scope.workspace().runners().reachedBy(row.entry().runner());
        return Verdict.all(references, reference -> judge(reference, clusters));
    }

    private static Verdict judge(YamlNode reference, List<Runners.Cluster> clusters) {
        Matcher whole = WHOLE.matcher(reference.text());
        if (!whole.matches()) {
            return Verdict.disagree(
                    "A fabric reference is replaced only when it is the whole value, and this one is part of a longer string.",
                    reference.span());
        }
        if (clusters.isEmpty()) {
            return Verdict.unknown("the runner's clusters are not known");
        }
        return Verdict.all(clusters, cluster -> {
            YamlNode fabric = cluster.srtSlurm("fabric");
            List<String> names =
                    fabric.fields().stream().map(YamlMap.Field::name).toList();
            return fabric.get(whole.group(1)).isSet()
                    ? Verdict.AGREE
                    : Verdict.disagree(
                            "%s is not set on the cluster %s, which has %s. Correct the name, or add it to runners.yaml."
                                    .formatted(
                                            reference.text(),
                                            cluster.id(),
                                            names.isEmpty() ? "no fabric" : Words.list(names)),
                            reference.span(),
                            fabric.span());
        });
    }

    @Override
    protected boolean coversVideo() {
        return true;
    }
}
