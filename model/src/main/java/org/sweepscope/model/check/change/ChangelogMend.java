package org.sweepscope.model.check.change;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.change.Changelog.Item;

/** Rebuilds a changelog as its base's bytes plus the entries that the base lacks. It gives up rather than lose text. */
public final class ChangelogMend {
    private ChangelogMend() {}

    /** For entries out of place, lost entries and wrong separators. */
    public static Optional<String> of(ChangelogDiff diff) {
        return diff.relinked().isEmpty() ? append(diff.base(), diff.head()).map(Changelog::text) : Optional.empty();
    }

    /** Without a base, the trunk's side of the conflict stands for it. */
    public static Optional<String> of(Conflict conflict, Scope scope) {
        List<Changelog> sides = conflict.sides().stream()
                .flatMap(text -> Changelog.parse(conflict.marker().file(), text).stream())
                .toList();
        if (sides.size() != 2) {
            return Optional.empty();
        }
        Optional<Changelog> mended =
                ChangelogDiff.baseOf(scope).or(() -> Optional.of(sides.get(0)).filter(trunk -> conflict.trunkKnown()));
        for (Changelog side : sides) {
            // A trunk that has moved past the base keeps its own bytes.
            boolean trunk = conflict.trunkKnown() && side.equals(sides.get(0));
            mended = mended.flatMap(sofar -> trunk && isAhead(side, sofar) ? Optional.of(side) : append(sofar, side));
        }
        return mended.map(Changelog::text);
    }

    private static boolean isAhead(Changelog side, Changelog base) {
        return side.text().startsWith(base.text())
                && side.items().size() > base.items().size();
    }

    private static Optional<Changelog> append(Changelog base, Changelog side) {
        ChangelogDiff diff = new ChangelogDiff(base, side);
        if (!diff.edited().isEmpty()) {
            return Optional.empty();
        }
        String eol = base.source().lineBreak(0);
        StringBuilder text = new StringBuilder(base.text());
        for (Item item : diff.added()) {
            String sofar = text.toString();
            text.append(sofar.isEmpty() || sofar.endsWith(eol + eol) ? "" : sofar.endsWith(eol) ? eol : eol + eol);
            item.span().text().lines().forEach(line -> text.append(line).append(eol));
        }
        return Changelog.parse(side.source().file(), text.toString())
                .filter(mended -> holds(mended, base) && holds(mended, side) && keepsLines(mended, side));
    }

    private static boolean holds(Changelog mended, Changelog part) {
        return new Pairs<>(part.items(), mended.items())
                .by(Item::content)
                .removed()
                .isEmpty();
    }

    /** Comments are no part of any entry's content, and must survive too. */
    private static boolean keepsLines(Changelog mended, Changelog side) {
        Set<String> kept = mended.text().lines().map(String::strip).collect(Collectors.toSet());
        return side.text()
                .lines()
                .map(String::strip)
                .filter(line -> line.contains("#"))
                .allMatch(kept::contains);
    }
}
