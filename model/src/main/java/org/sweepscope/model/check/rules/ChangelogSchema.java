package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.check.change.Changelog;
import org.sweepscope.model.check.change.ChangelogFiles;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.matrix.BranchValidator;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

final class ChangelogSchema extends Rule {
    private static final String SCENARIOS = Changelog.SCENARIOS;
    private static final String MIN_EP = "eval-min-prefill-ep";
    private static final List<String> EVAL_FLAGS = List.of("evals-only", "all-evals");
    private static final List<String> NO_EVAL_FLAGS = List.of("no-evals", "append-only");
    private static final List<String> FIELDS = Stream.of(
                    List.of(
                            Changelog.KEYS,
                            "description",
                            Changelog.LINK,
                            SCENARIOS,
                            MIN_EP,
                            Changelog.RETIRED,
                            Changelog.RETIRED_KEYS),
                    EVAL_FLAGS,
                    NO_EVAL_FLAGS)
            .flatMap(List::stream)
            .toList();

    ChangelogSchema() {
        super(
                "changelog-schema",
                Severity.ERROR,
                "Each changelog entry has `config-keys`, `description` and `pr-link`, and only fields, types and flags that upstream accepts together. "
                        + "A pull request's own file holds one such entry, without `pr-link`.",
                "The pull request's gate refuses the entry, so its sweep never starts.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        boolean extended = scope.workspace().follows(Convention.EXTENDED_CHANGELOG);
        BranchValidator branch = new BranchValidator(scope.workspace());
        scope.workspace()
                .changelog()
                .ifPresent(file -> tally.once(List.of(file, extended), own -> judge(file, extended, branch, own)));
        for (ParsedFile file : scope.workspace().changelogFiles()) {
            ChangelogFiles.entry(file)
                    .ifPresentOrElse(
                            item -> item.count(tally, judgeOwnFile(item, extended, branch)),
                            () -> tally.add(Verdict.unknown("the changelog does not parse")));
        }
    }

    private static Verdict judgeOwnFile(Changelog.Item item, boolean extended, BranchValidator branch) {
        if (!(item.node() instanceof YamlMap)) {
            return Verdict.disagree(
                    "The file must hold one entry, as a mapping. Begin it with 'config-keys:', without a dash.",
                    item.place());
        }
        YamlNode link = item.node().get(Changelog.LINK);
        return fields(item, List.of(Changelog.KEYS, "description"), extended, branch)
                .and(require(
                        !link.exists(), "The file's name gives the link, so it may have no pr-link. Remove it.", link));
    }

    private static void judge(ParsedFile file, boolean extended, BranchValidator branch, Tally tally) {
        Optional<Changelog> changelog = Changelog.of(file);
        if (changelog.isEmpty()) {
            tally.add(
                    file.problem().isPresent()
                            ? Verdict.unknown("the changelog does not parse")
                            : Verdict.disagree(
                                    "The changelog is not a list. Begin each entry with '- config-keys:'.",
                                    file.root().span()));
            return;
        }
        for (Changelog.Item item : changelog.get().items()) {
            item.count(tally, judge(item, extended, branch));
        }
    }

    private static Verdict judge(Changelog.Item item, boolean extended, BranchValidator branch) {
        if (!(item.node() instanceof YamlMap)) {
            return Verdict.disagree("The entry is not a mapping. Begin it with '- config-keys:'.", item.place());
        }
        return fields(item, List.of(Changelog.KEYS, "description", Changelog.LINK), extended, branch);
    }

    private static Verdict fields(
            Changelog.Item item, List<String> required, boolean extended, BranchValidator branch) {
        YamlNode entry = item.node();
        return Verdict.all(
                        required,
                        name -> entry.get(name).isSet()
                                ? Verdict.AGREE
                                : Verdict.disagree(
                                        "The changelog entry has no " + name + ", which is required.", item.place()))
                .and(Verdict.all(entry.fields(), field -> judge(entry, field, extended, branch)))
                .and(Verdict.all(NO_EVAL_FLAGS, flag -> combination(entry, flag, EVAL_FLAGS, List.of(MIN_EP))))
                .and(combination(
                        entry,
                        Changelog.RETIRED,
                        Stream.concat(EVAL_FLAGS.stream(), NO_EVAL_FLAGS.stream())
                                .toList(),
                        List.of(MIN_EP, SCENARIOS, Changelog.RETIRED_KEYS)));
    }

    private static Verdict judge(YamlNode entry, YamlMap.Field field, boolean extended, BranchValidator branch) {
        String name = field.name();
        YamlNode value = field.value();
        if (!FIELDS.contains(name)) {
            if (branch.declares(entry, name)) {
                return Verdict.AGREE;
            }
            String hint = Words.didYouMean(name, FIELDS, 3);
            // The later format still gains fields.
            return Verdict.disagree(
                            "A changelog entry has no field " + name + "." + hint,
                            field.key().span())
                    .as(extended ? Severity.WARNING : Severity.ERROR);
        }
        if (!value.isSet()) {
            return Verdict.AGREE;
        }
        return switch (name) {
            case Changelog.KEYS, Changelog.RETIRED_KEYS, "description" -> texts(name, value);
            case SCENARIOS ->
                texts(name, value)
                        .and(Verdict.all(
                                value.items(),
                                item -> scenario(item, extended, () -> branch.allows(entry, name, item))));
            case Changelog.LINK -> require(value.plain() instanceof String, name + " must be text.", value);
            case MIN_EP -> require(value.asInt().orElse(0) >= 1, name + " must be a whole number, 1 or more.", value);
            default -> require(value.asBoolean().isPresent(), name + " must be true or false.", value);
        };
    }

    private static Verdict texts(String name, YamlNode list) {
        return require(!list.items().isEmpty(), name + " must be a list with at least one item.", list)
                .and(Verdict.all(
                        list.items(),
                        item -> item.plain() instanceof String
                                ? Verdict.AGREE
                                : Verdict.disagree(
                                        "An item of " + name
                                                + (item instanceof YamlMap
                                                        ? " holds ': ', so it reads as a mapping."
                                                        : " is not text.")
                                                + " Put it in quotes.",
                                        item.written())));
    }

    private static Verdict scenario(YamlNode item, boolean extended, BooleanSupplier branchAllows) {
        List<String> known = Stream.of(Scenario.values())
                .filter(scenario -> extended || scenario != Scenario.VIDEO)
                .map(Scenario::key)
                .toList();
        return require(
                known.contains(item.text()) || branchAllows.getAsBoolean(),
                "scenario-type has '" + item.text() + "', but the scenarios are " + Words.list(known) + ".",
                item);
    }

    private static Verdict combination(YamlNode entry, String flag, List<String> flags, List<String> values) {
        if (!entry.get(flag).isTrue()) {
            return Verdict.AGREE;
        }
        List<String> others = Stream.concat(
                        flags.stream().filter(other -> entry.get(other).isTrue()),
                        values.stream().filter(other -> entry.get(other).isSet()))
                .toList();
        return require(
                others.isEmpty(), flag + " cannot go with " + Words.list(others) + ". Drop one.", entry.get(flag));
    }

    private static Verdict require(boolean holds, String message, YamlNode value) {
        return holds ? Verdict.AGREE : Verdict.disagree(message, value.written());
    }
}
