package org.sweepscope.model.check;

import static org.sweepscope.model.core.io.VersionedFile.WAIVERS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlList;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/** The workspace's own {@code .sweepscope.yaml}: rules that it switches off or on, and findings that it accepts. */
public final class Waivers {
    public static final String FILE = ".sweepscope.yaml";
    private static final List<String> ACCEPT_FIELDS = List.of("rule", "reason", "key", "file", "row", "message");

    /** A finding that the workspace accepts, and why. */
    public record Accepted(Finding finding, String reason) {}

    private final Set<String> ruleIds;
    private final Map<String, String> disabled = new LinkedHashMap<>();
    private final Set<String> enabled = new HashSet<>();
    private final List<YamlNode> accepts = new ArrayList<>();
    private final List<Verdict> problems = new ArrayList<>();

    /** An item with a problem has no effect, so a slip never hides a finding. */
    Waivers(Workspace workspace, Set<String> ruleIds) {
        this.ruleIds = ruleIds;
        workspace
                .file(FILE)
                .or(() -> workspace.file(workspace.layout().project() + FILE))
                .ifPresent(this::read);
    }

    private void read(ParsedFile file) {
        YamlNode root = file.root();
        if (file.problem().isPresent()) {
            problem(file.problem().get().problem(), file.problem().get().span());
            return;
        }
        YamlNode format = root.get(WAIVERS.key());
        if (root.isSet() && !WAIVERS.opens(format.asInt().orElse(0))) {
            problem(
                    "The file must say '" + WAIVERS.line() + "', the only format that this version reads.",
                    format.span());
            return;
        }
        known(root, List.of(WAIVERS.key(), "disable", "enable", "accept"));
        items(root, "disable")
                .filter(item -> valid(item, List.of("rule", "reason")))
                .forEach(item ->
                        disabled.put(item.get("rule").text(), item.get("reason").text()));
        items(root, "enable").filter(this::isRule).forEach(item -> enabled.add(item.text()));
        items(root, "accept")
                .filter(item -> valid(item, ACCEPT_FIELDS))
                .filter(item -> item.get("key").isSet()
                        || item.get("file").isSet()
                        || problem("Say which finding is accepted, by key or by file.", item.span()))
                .forEach(accepts::add);
    }

    private Stream<YamlNode> items(YamlNode root, String section) {
        if (root.get(section).isSet() && !(root.get(section) instanceof YamlList)) {
            problem(section + " must be a list.", root.get(section).span());
        }
        return root.get(section).items().stream();
    }

    private boolean valid(YamlNode item, List<String> fields) {
        if (!(item instanceof YamlMap)) {
            return problem("Write the item as a mapping with a rule and a reason.", item.span());
        }
        return known(item, fields)
                && isRule(item.get("rule"))
                && (!item.get("reason").text().isBlank() || problem("Give a reason.", item.span()));
    }

    private boolean known(YamlNode mapping, List<String> fields) {
        return mapping.fields().stream()
                .allMatch(field -> fields.contains(field.name())
                        || problem(
                                field.name() + " is not a field here; there are " + Words.list(fields) + ".",
                                field.key().span()));
    }

    private boolean isRule(YamlNode id) {
        return ruleIds.contains(id.text())
                || problem(
                        "There is no rule '" + id.text() + "'." + Words.didYouMean(id.text(), ruleIds, 6), id.span());
    }

    /** Always false, so that it can end a condition. */
    private boolean problem(String message, Span place) {
        problems.add(Verdict.disagree(message, place));
        return false;
    }

    public List<Verdict> problems() {
        return List.copyOf(problems);
    }

    boolean runs(Rule rule) {
        return !disabled.containsKey(rule.info().id())
                && (rule.onByDefault() || enabled.contains(rule.info().id()));
    }

    /** Rule id to reason. */
    Map<String, String> disabled() {
        return Collections.unmodifiableMap(disabled);
    }

    Optional<Accepted> accept(Finding finding) {
        return accepts.stream()
                .filter(item -> matches(item, finding))
                .findFirst()
                .map(item -> new Accepted(finding, item.get("reason").text()));
    }

    private static boolean matches(YamlNode item, Finding finding) {
        BiPredicate<String, Predicate<String>> fits = (field, test) ->
                !item.get(field).isSet() || test.test(item.get(field).text());
        RowId row = finding.row();
        return item.get("rule").text().equals(finding.rule().id())
                && fits.test("key", key -> key.equals(finding.configKey()))
                && fits.test(
                        "file",
                        file -> finding.locations().stream()
                                .anyMatch(place -> place.file().equals(file)))
                && fits.test("row", label -> row != null && label.equals(row.label()))
                && fits.test("message", finding.message()::contains);
    }
}
