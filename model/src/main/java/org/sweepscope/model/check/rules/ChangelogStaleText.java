package org.sweepscope.model.check.rules;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.check.change.Changelog.Item;
import org.sweepscope.model.check.change.ChangelogDiff;
import org.sweepscope.model.check.change.Quote;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlNode;

final class ChangelogStaleText extends Rule {
    ChangelogStaleText() {
        super(
                "changelog-stale-text",
                Severity.WARNING,
                "An image, version, topology or acceptance length that a new changelog entry gives as current is in the entries that it names, their recipes "
                        + "or their scripts. What it says of the past or of other entries is passed over, and what a later entry of the change corrects is a notice. Needs a base.",
                "The dashboard publishes the text beside results that were measured with something else.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        Optional<ChangelogDiff> diff = ChangelogDiff.of(scope);
        if (diff.isEmpty()) {
            tally.add(ChangelogDiff.obstacle(scope));
            return;
        }
        List<Entry> swept = scope.workspace().entries().stream()
                .filter(entry -> entry.official() && diff.get().names(entry.key()))
                .toList();
        List<Item> added = diff.get().added();
        for (Item item : added) {
            List<Entry> named =
                    swept.stream().filter(entry -> item.names(entry.key())).toList();
            if (!named.isEmpty()) {
                List<Quote> corrections = added.subList(added.indexOf(item) + 1, added.size()).stream()
                        .filter(later -> named.stream().allMatch(entry -> later.names(entry.key())))
                        .flatMap(later -> quotes(later).stream())
                        .toList();
                tally.add(named.get(0).key(), Verdict.attempt(() -> judge(scope, item, named, swept, corrections)));
            }
        }
    }

    /** {@code later} is what the change's later entries say of the same configs. */
    private static Verdict judge(Scope scope, Item item, List<Entry> named, List<Entry> swept, List<Quote> later) {
        boolean allCorrected = true;
        DescribedSetup setup = new DescribedSetup(scope, named);
        Verdict verdict = Verdict.NOT_APPLICABLE;
        Map<Collection<String>, Map<String, Span>> stale = new LinkedHashMap<>();
        for (YamlNode line : item.node().get("description").items()) {
            for (Quote quote : Quote.in(line.text())) {
                if (setup.has(quote) || tellsOfSibling(scope, swept, quote) || explainsImage(item, named, quote)) {
                    verdict = verdict.and(Verdict.AGREE);
                } else {
                    allCorrected &= later.stream().anyMatch(next -> corrects(next, quote) && setup.has(next));
                    stale.computeIfAbsent(setup.known(quote), unseen -> new LinkedHashMap<>())
                            .putIfAbsent('"' + quote.text() + '"', place(line, quote));
                }
            }
        }
        String advice =
                allCorrected ? "A later entry says so; merge the two." : "Correct the text, or the configuration.";
        Verdict all = verdict.and(
                Verdict.all(stale.entrySet(), group -> lacking(named, group.getKey(), group.getValue(), advice)));
        return allCorrected ? all.as(Severity.INFO) : all;
    }

    /** An entry has one image, one version of a component and one acceptance length, but may have many layouts. */
    private static boolean corrects(Quote later, Quote earlier) {
        return switch (earlier.kind()) {
            case IMAGE, IMAGE_TAG -> later.kind() == Quote.Kind.IMAGE || later.kind() == Quote.Kind.IMAGE_TAG;
            case VERSION -> later.subject().equalsIgnoreCase(earlier.subject());
            case ACCEPTANCE -> later.kind() == Quote.Kind.ACCEPTANCE;
            case WORKERS, SIZE -> false;
        };
    }

    private static List<Quote> quotes(Item item) {
        return item.node().get("description").items().stream()
                .flatMap(line -> Quote.in(line.text()).stream())
                .toList();
    }

    /** One of a change's several changelog entries may mention the layout of a config that another of them names. */
    private static boolean tellsOfSibling(Scope scope, List<Entry> swept, Quote quote) {
        return (quote.kind() == Quote.Kind.SIZE || quote.kind() == Quote.Kind.WORKERS)
                && new DescribedSetup(scope, swept).has(quote);
    }

    /** A text that gives each entry's own image in full names another only to say where that comes from, or what it replaces. */
    private static boolean explainsImage(Item item, List<Entry> named, Quote quote) {
        return quote.kind() == Quote.Kind.IMAGE
                && quotes(item).stream()
                        .map(Quote::text)
                        .toList()
                        .containsAll(named.stream().map(Entry::image).toList());
    }

    private static Verdict lacking(
            List<Entry> named, Collection<String> known, Map<String, Span> quotes, String advice) {
        if (known.isEmpty()) {
            return Verdict.unknown("the files do not tell a value that the text quotes");
        }
        return Verdict.disagree(
                "The changelog says %s, but %s %s. %s"
                        .formatted(
                                Words.list(quotes.keySet()),
                                named.size() == 1 ? "the entry has" : "its entries have",
                                Words.list(known),
                                advice),
                quotes.values().iterator().next(),
                named.get(0).keySpan());
    }

    /** The quote itself, unless a line break or an escape stands in it. */
    private static Span place(YamlNode line, Quote quote) {
        Span whole = line.written();
        int at = whole.text().indexOf(quote.text());
        return at < 0
                ? whole
                : whole.source()
                        .span(
                                whole.start() + at,
                                whole.start() + at + quote.text().length());
    }
}
