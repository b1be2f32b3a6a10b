package org.sweepscope.model.history;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.sweepscope.model.link.Link;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.review.GitTree;
import org.sweepscope.model.workspace.Layout;

/** The entries of the master files at any commit. Each version of a file is cut once, and each of an entry parsed once. */
final class PastMasters {
    @SuppressWarnings("ArrayRecordComponent") // Pieces are never compared.
    private record Piece(byte[] bytes, MasterPart part) {}

    private final Map<String, Piece> lastSeen = new ConcurrentHashMap<>();
    private final Map<String, MasterPart> byText = new ConcurrentHashMap<>();
    private final Map<String, List<MasterPart>> byBlob = new ConcurrentHashMap<>();
    private final Map<List<String>, State> byBlobs = new ConcurrentHashMap<>();

    /** The masters of the commits that have the same ones. */
    static final class State {
        private final Map<String, MasterPart> byKey = new LinkedHashMap<>();
        private final Map<List<Object>, Links> alike = new ConcurrentHashMap<>();

        Map<String, MasterPart> byKey() {
            return byKey;
        }

        Link link(Point point) {
            return alike.computeIfAbsent(
                            List.of(point.deployment(), point.workload()),
                            labels -> Links.among(byKey.values().stream()
                                    .filter(part -> part.hasLabelsOf(point))
                                    .distinct()
                                    .flatMap(part -> part.rows().stream())
                                    .toList()))
                    .link(point);
        }
    }

    State at(GitTree tree) {
        Layout layout = Layout.detect(tree);
        List<String> paths = Layout.yamlIn(tree, layout.configs()).stream()
                .filter(path -> !path.equals(layout.runners()) && !layout.isChangelog(path))
                .toList();
        return byBlobs.computeIfAbsent(
                paths.stream().map(path -> tree.id(path).orElseThrow()).toList(), unseen -> {
                    State state = new State();
                    // Branches keep trial entries in files with other names, which yield to the official ones.
                    for (boolean official : List.of(true, false)) {
                        paths.stream()
                                .filter(path -> Layout.isNamedMaster(path) == official)
                                .flatMap(path -> parts(tree, path).stream())
                                .forEach(part -> part.keys().forEach(key -> state.byKey.putIfAbsent(key, part)));
                    }
                    return state;
                });
    }

    private List<MasterPart> parts(GitTree tree, String path) {
        return byBlob.computeIfAbsent(tree.id(path).orElseThrow(), unseen -> {
            byte[] file = tree.read(path).orElseThrow();
            List<MasterPart> parts = new ArrayList<>();
            // With a line before it, the rest never passes for a single entry.
            StringBuilder rest = new StringBuilder("\n");
            for (int start = 0; start < file.length; ) {
                Piece piece = pieceAt(file, start);
                if (piece.part().standsAlone()) {
                    parts.add(piece.part());
                } else {
                    rest.append(piece.part().text().replace("\uFEFF", ""));
                }
                start += piece.bytes().length;
            }
            parts.add(byText.computeIfAbsent(rest.toString(), MasterPart::new));
            // Of a key that a file has twice, the last counts.
            Collections.reverse(parts);
            return Layout.isNamedMaster(path)
                            || parts.stream().anyMatch(part -> part.text().contains("search-space:"))
                    ? parts
                    : List.of();
        });
    }

    /** An entry is nearly always as it was last seen, and comparing bytes is far quicker than looking for its end. */
    private Piece pieceAt(byte[] file, int start) {
        int end = nextLine(file, start);
        String firstLine = new String(file, start, end - start, StandardCharsets.UTF_8);
        Piece last = lastSeen.get(firstLine);
        if (last != null) {
            int after = start + last.bytes().length;
            if (after <= file.length
                    && endsEntry(file, after)
                    && Arrays.equals(file, start, after, last.bytes(), 0, last.bytes().length)) {
                return last;
            }
        }
        while (!endsEntry(file, end)) {
            end = nextLine(file, end);
        }
        byte[] bytes = Arrays.copyOfRange(file, start, end);
        Piece piece =
                new Piece(bytes, byText.computeIfAbsent(new String(bytes, StandardCharsets.UTF_8), MasterPart::new));
        lastSeen.put(firstLine, piece);
        return piece;
    }

    private static int nextLine(byte[] file, int start) {
        int end = start + 1;
        while (end < file.length && file[end - 1] != '\n') {
            end++;
        }
        return end;
    }

    private static boolean endsEntry(byte[] file, int at) {
        return at == file.length || (file[at - 1] == '\n' && " \t\r\n#-]}".indexOf(file[at]) < 0);
    }
}
