package org.sweepscope.model.history;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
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
                                    .filter(part -> part.links().link(point).kind() != Link.Kind.NONE)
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
            String text = new String(tree.read(path).orElseThrow(), StandardCharsets.UTF_8);
            List<MasterPart> parts = new ArrayList<>();
            StringBuilder rest = new StringBuilder();
            if (text.contains("search-space")) {
                for (String piece : MasterPart.cut(
                        text,
                        first -> Character.isLetterOrDigit(first) || first == '"' || first == '\'' || first == '_')) {
                    MasterPart part = byText.computeIfAbsent(piece, MasterPart::new);
                    if (part.standsAlone()) {
                        parts.add(part);
                    } else {
                        rest.append(piece);
                    }
                }
            }
            // With a line before it, the rest never passes for a single entry.
            parts.add(byText.computeIfAbsent("\n" + rest.toString().replace("\uFEFF", ""), MasterPart::new));
            // Of a key that a file has twice, the last counts.
            Collections.reverse(parts);
            return parts;
        });
    }
}
