package org.sweepscope.model.check.rules;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.bind.GoldenCurve;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.change.Quote;
import org.sweepscope.model.check.change.RowRecipes;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.YamlNode;

/** The entries that a changelog entry describes, with their recipes and scripts: what its quotes are held against. */
final class DescribedSetup {
    private static final Pattern COMMENT = Pattern.compile("(?m)(^|\\s)#.*");
    private static final Pattern RELEASE = Pattern.compile("(?<=:)v?\\d+\\.\\d+\\.\\d+[\\w.]*");
    private static final Pattern FORCED =
            Pattern.compile("(?:accept\\w{0,5}[_-]len|acc_len|golden_al)\\w{0,20}\\W{1,6}(\\d\\.\\d+)");

    private final Scope scope;
    private final List<Entry> entries;
    private final List<Row> rows;

    /** All values of the entries and recipes, and the scripts without comments, in lower case. */
    private final String text;

    DescribedSetup(Scope scope, List<Entry> entries) {
        this.scope = scope;
        this.entries = entries;
        rows = entries.stream()
                .flatMap(entry -> entry.rows().stream())
                .filter(row -> row.scenario() != Scenario.VIDEO)
                .toList();
        Stream<String> values = Stream.concat(
                        entries.stream().map(Entry::node), recipes().map(Recipe::root))
                .map(node -> String.valueOf(node.plain()));
        Stream<String> scripts = rows.stream()
                .flatMap(row -> scope.scripts().files(row).stream())
                .distinct()
                .flatMap(path -> scope.scripts().source(path).stream())
                .map(source -> COMMENT.matcher(source.text()).replaceAll(""));
        text = Stream.concat(values, scripts).collect(Collectors.joining("\n")).toLowerCase(Locale.ROOT);
    }

    private Stream<Recipe> recipes() {
        return rows.stream()
                .flatMap(row -> RowRecipes.of(scope.workspace(), row).variants().stream())
                .distinct();
    }

    /** Whether the quoted value stands anywhere in them, or follows from them. */
    boolean has(Quote quote) {
        String value = quote.value().toLowerCase(Locale.ROOT);
        return switch (quote.kind()) {
            case IMAGE -> mentions(lastPart(quote.subject()) + ":" + value);
            // A tag without its repository is often shortened too.
            case IMAGE_TAG, VERSION ->
                Stream.of(value.replaceFirst("^v", "").split("-", -1)).allMatch(this::mentions);
            case WORKERS ->
                mentions(quote.subject() + "p" + value + "d") || hasCounts(quote.subject() + "P" + value + "D");
            case SIZE -> mentions(quote.subject() + value) || hasSize(Integer.parseInt(value));
            case ACCEPTANCE ->
                mentions(value)
                        || known(quote).stream()
                                .anyMatch(length -> new BigDecimal(length).compareTo(new BigDecimal(value)) == 0);
        };
    }

    /** The values that they have in the quoted one's place. Empty when the files do not tell. */
    Collection<String> known(Quote quote) {
        Stream<String> values = switch (quote.kind()) {
            case IMAGE -> isMainImage(quote.subject()) ? images() : Stream.empty();
            case IMAGE_TAG -> images();
            case VERSION -> versions(quote.subject());
            case WORKERS ->
                rows.stream().anyMatch(this::hidesNodes)
                        ? Stream.empty()
                        : rows.stream().filter(Row::disaggregated).map(DescribedSetup::workerCounts);
            case SIZE -> workers().map(DescribedSetup::size);
            case ACCEPTANCE ->
                Stream.concat(
                        FORCED.matcher(text).results().map(forced -> forced.group(1)),
                        rows.stream().flatMap(this::lengths));
        };
        return values.filter(value -> !value.isEmpty()).collect(Collectors.toCollection(TreeSet::new));
    }

    /** A commit's hash may be cut short; a number may not. */
    private boolean mentions(String value) {
        boolean hash = value.matches(".*(?<![\\da-f])[\\da-f]{7,}");
        return Pattern.compile("(?<!\\d)" + Pattern.quote(value) + (hash ? "" : "(?!\\d)"))
                .matcher(text)
                .find();
    }

    private Stream<String> images() {
        return entries.stream().map(Entry::image);
    }

    /** The images of routers and other services are set in files that are not read. */
    private boolean isMainImage(String repository) {
        Stream<String> engines =
                entries.stream().flatMap(entry -> Stream.of(entry.framework().split("-", -1)));
        return images().anyMatch(image -> image.contains(lastPart(repository) + ":"))
                || (!repository.contains("router") && engines.anyMatch(repository::contains));
    }

    private static String lastPart(String repository) {
        return repository.replaceFirst(".*[/#]", "");
    }

    private Stream<String> versions(String component) {
        List<String> versions = new ArrayList<>();
        for (Row row : rows) {
            for (MasterField field : List.of(MasterField.ROUTER, MasterField.KV_OFFLOAD_BACKEND)) {
                YamlNode declared = row.get(field);
                if (Set.of(component, component + "-router")
                                .contains(declared.get("name").text())
                        && !row.entry().framework().endsWith(component)) {
                    versions.add(declared.get("version").text());
                }
            }
        }
        if (component.equals("dynamo")) {
            recipes().forEach(recipe -> versions.add(recipe.dynamoPin().text()));
        }
        // Only an engine's own image is tagged with the engine's version.
        images().filter(image -> lastPart(image.replaceFirst(":.*", ""))
                        .split("-", -1)[0]
                        .equals(component))
                .forEach(image -> RELEASE.matcher(image).results().forEach(release -> versions.add(release.group())));
        // A commit may well be the release that the text names.
        return versions.stream().filter(version -> version.contains("."));
    }

    private Stream<Worker> workers() {
        return rows.stream().flatMap(row -> row.workers().stream());
    }

    private static String workerCounts(Row row) {
        return row.worker(Role.PREFILL).map(Worker::count).orElse(0) + "P"
                + row.worker(Role.DECODE).map(Worker::count).orElse(0) + "D";
    }

    /** Some authors count nodes where others count workers. */
    private boolean hasCounts(String counts) {
        return Stream.concat(
                        rows.stream()
                                .flatMap(row -> Stream.of(
                                        workerCounts(row),
                                        setting(row, "PREFILL_NODES") + "P" + setting(row, "DECODE_NODES") + "D")),
                        recipes().map(recipe -> nodes(recipe, Role.PREFILL) + "P" + nodes(recipe, Role.DECODE) + "D"))
                .anyMatch(counts::equals);
    }

    /** The nodes stand in a recipe that the checkout does not have. */
    private boolean hidesNodes(Row row) {
        RecipeLink link = scope.workspace().recipe(row);
        return link instanceof RecipeLink.External || link instanceof RecipeLink.Missing;
    }

    private static String setting(Row row, String name) {
        Row.Setting setting = row.settings().get(name);
        return setting == null ? "" : setting.value();
    }

    private static String nodes(Recipe recipe, Role role) {
        return recipe.role(role).map(own -> own.nodes().text()).orElse("");
    }

    private static String size(Worker worker) {
        return (worker.dpAttention() ? "DEP" : worker.size(Dimension.EP) > 1 ? "TEP" : "TP")
                + worker.size(Dimension.TP);
    }

    /** Authors use the letters loosely, so only the number counts. */
    private boolean hasSize(int size) {
        return workers()
                        .anyMatch(worker -> worker.size(Dimension.TP) == size
                                || worker.size(Dimension.EP) == size
                                || worker.gpus() == size)
                || Pattern.compile("(parallel|tp|dp)[_-]size\\W{1,3}" + size + "\\b")
                        .matcher(text)
                        .find();
    }

    /** The length that the row forces, or else the golden one, which later launchers put in. */
    private Stream<String> lengths(Row row) {
        return scope.running(row).stream()
                .flatMap(recipe -> Acceptance.of(row, recipe).stream())
                .flatMap(acceptance -> acceptance
                        .forced()
                        .map(forced -> Stream.of(forced.value()))
                        .orElseGet(() -> golden(acceptance)))
                .map(BigDecimal::toPlainString);
    }

    private Stream<BigDecimal> golden(Acceptance acceptance) {
        GoldenCurve curve = acceptance.curve(scope).curve();
        return curve == null || acceptance.row().scenario() != Scenario.AGENTIC
                ? Stream.empty()
                : curve
                        .at(
                                acceptance.mode(),
                                acceptance.speculation().requireDraftLength().value())
                        .asDecimal()
                        .stream();
    }
}
