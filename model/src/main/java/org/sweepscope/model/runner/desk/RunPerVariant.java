package org.sweepscope.model.runner.desk;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.runner.Proposal;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.workspace.Entry;

/** Results from GitHub name no entry, so only a run of its own tells an arm of an experiment from the others. */
final class RunPerVariant {
    private RunPerVariant() {}

    /** An order for each variant among the entries. The first keeps the id. */
    static List<Order> split(Order order) {
        Map<String, List<String>> keys = order.entries().stream()
                .collect(Collectors.groupingBy(
                        Entry::variant, LinkedHashMap::new, Collectors.mapping(Entry::key, Collectors.toList())));
        List<Order> parts = new ArrayList<>();
        for (List<String> own : keys.values()) {
            Order part = Order.of(order.editor(), own, order.concurrencies()).without(order.skipped());
            if (!part.jobs().isEmpty()) {
                parts.add(new Order(
                        parts.isEmpty() ? order.id() : part.id(),
                        part.editor(),
                        own,
                        part.concurrencies(),
                        part.skipped()));
            }
        }
        return parts;
    }

    /** One proposal that sends them all, and stands for the first. */
    static Proposal together(List<Proposal> parts, BiFunction<String, Supplier<Submission>, Submission> whileHolding) {
        Proposal first = parts.get(0);
        List<String> ids = parts.stream().map(part -> part.submission().id()).toList();
        String note =
                "Each variant gets a run of its own, so that its results come back with its label. The submissions are "
                        + Words.list(ids) + ".";
        return new Proposal(
                first.destination(),
                all(parts, Proposal::jobs).toList(),
                all(parts, Proposal::requests).toList(),
                Stream.concat(Stream.of(note), all(parts, Proposal::notes))
                        .distinct()
                        .toList(),
                all(parts, Proposal::obstacles).distinct().toList(),
                first.submission(),
                (journal, progress) -> sendAll(parts, whileHolding, journal, progress),
                parts.stream().map(Proposal::preflight).reduce(Preflight.NONE, Preflight::and),
                null);
    }

    /** Callers are shown the first submission only, so a later one that did not go out is an error. */
    private static Submission sendAll(
            List<Proposal> parts,
            BiFunction<String, Supplier<Submission>, Submission> whileHolding,
            Consumer<Submission> journal,
            Progress progress) {
        Submission first = send(parts.get(0), journal, progress);
        List<String> missing = new ArrayList<>();
        for (Proposal part : parts.subList(1, parts.size())) {
            Submission next = whileHolding.apply(part.submission().id(), () -> send(part, journal, progress));
            if (!next.sentWhole()) {
                missing.add(next.id() + " (" + next.tally() + ")");
            }
        }
        if (!missing.isEmpty()) {
            throw new SweepscopeException("Not every variant was sent. See " + Words.list(missing)
                    + " among the submissions. The first is " + first.id() + " (" + first.tally() + ").");
        }
        return first;
    }

    private static Submission send(Proposal part, Consumer<Submission> journal, Progress progress) {
        Submission sent = part.sending().send(journal, progress);
        journal.accept(sent);
        return sent;
    }

    private static <T> Stream<T> all(List<Proposal> parts, Function<Proposal, List<T>> items) {
        return parts.stream().flatMap(part -> items.apply(part).stream());
    }
}
