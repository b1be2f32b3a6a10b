package org.sweepscope.model.link;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.Row;

/** Finds a point's rows by its labels, since results carry no config key. */
final class RowIndex {
    private record Indexed(Row row, Signature signature) {}

    private final Map<Signature.Setup, List<Indexed>> bySetup = new HashMap<>();
    private final Map<Row, Signature> signatures = new LinkedHashMap<>();

    RowIndex(List<Row> rows) {
        rows.forEach(row -> Signature.of(row).ifPresent(signature -> add(row, signature)));
    }

    /** A row may be added under several labels. */
    void add(Row row, Signature signature) {
        signatures.put(row, signature);
        List<Indexed> alike = bySetup.computeIfAbsent(signature.setup(), unseen -> new ArrayList<>());
        Indexed indexed = new Indexed(row, signature);
        if (!alike.contains(indexed)) {
            alike.add(indexed);
        }
    }

    /** Of the rows that can have points, in the workspace's order. */
    Map<Row, Signature> signatures() {
        return Collections.unmodifiableMap(signatures);
    }

    /** An arm of an experiment has only the points with its label. Other points go to the rows that are no arm. */
    private static List<Indexed> ofVariant(String variant, List<Indexed> rows) {
        List<Indexed> own = rows.stream()
                .filter(each -> each.signature().variant().equals(variant))
                .toList();
        return own.isEmpty() && !variant.isEmpty() ? ofVariant("", rows) : own;
    }

    Link link(Point point) {
        List<Indexed> alike = ofVariant(
                point.deployment().variant(),
                bySetup.getOrDefault(Signature.Setup.of(point), List.of()).stream()
                        .filter(each -> each.signature().admits(point.deployment()))
                        .toList());
        if (alike.isEmpty()) {
            return Link.NONE;
        }
        List<Indexed> listing = alike.stream()
                .filter(each -> each.signature().concurrencies().contains(point.conc()))
                .toList();
        List<Indexed> tied = listing.isEmpty() ? alike : listing;
        List<Indexed> sameImage = tied.stream()
                .filter(each -> each.signature().hasImage(point.image()))
                .toList();
        List<Row> rows = (sameImage.isEmpty() ? tied : sameImage)
                .stream().map(Indexed::row).toList();
        Link.Kind kind =
                listing.isEmpty() ? Link.Kind.UNLISTED : rows.size() == 1 ? Link.Kind.EXACT : Link.Kind.AMBIGUOUS;
        return new Link(kind, rows, !sameImage.isEmpty());
    }
}
