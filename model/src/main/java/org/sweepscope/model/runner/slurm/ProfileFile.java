package org.sweepscope.model.runner.slurm;

import static org.sweepscope.model.core.io.VersionedFile.RUNNER_PROFILE;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.sweepscope.model.bind.Allocation;
import org.sweepscope.model.bind.Site;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.YamlDocument;
import org.sweepscope.model.yaml.YamlList;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlScalar;

/**
 * Reads one runner profile, with positions for its messages. An unknown key is refused, since a misspelt {@code host}
 * would submit to this machine.
 */
final class ProfileFile {
    private static final int DEFAULT_TIMEOUT = 120;
    private static final List<String> KEYS = List.of(
            "format host ssh setup srtctl directory output staging preflight timeout account partition time-limit workspace cluster mounts variables models containers fabric telemetry"
                    .split(" ", -1));

    /** A kind of text, and how a message names it. */
    private enum Kind {
        TEXT("(?s).*", "text"),
        HOST("\\w[\\w.@:%-]*", "a name such as me@login1, or one from your ssh configuration"),
        PATH("~?/[^\\p{Cntrl}]*", "a path that starts with / or ~/"),
        // srtctl pastes the job folder into its script and into an #SBATCH line.
        OUTPUT("~?/[^\\s\"'`$\\\\%]*", "a path that starts with / or ~/, without spaces, quotes, $ or %"),
        MOUNT("/[^\\p{Cntrl}:,{}]*", "an absolute path without ':', ',' or braces"),
        SLURM_NAME("\\w[\\w.,@+-]*", "a name without spaces or quotes"),
        TIME("(\\d+-)?\\d+(:\\d\\d?){0,2}", "a time as Slurm takes it, such as 480 (minutes), 8:00:00 or 1-12"),
        VARIABLE("[A-Za-z_]\\w*", "a name for a variable");

        private final String pattern;
        private final String words;

        Kind(String pattern, String words) {
            this.pattern = pattern;
            this.words = words;
        }

        String of(YamlNode node, String name) {
            if (!(node instanceof YamlScalar && node.isSet() && node.text().matches(pattern))) {
                throw new UnreadableValue(node, name, words);
            }
            return node.text();
        }
    }

    private final YamlNode root;

    private ProfileFile(YamlNode root) {
        this.root = root;
    }

    static SlurmProfile defaults(String name, Home home) {
        return new ProfileFile(FlowText.parse("{}")).profile(name, home);
    }

    static SlurmProfile read(YamlDocument document, String name, Home home) {
        YamlNode root = document.root();
        int format = root.get(RUNNER_PROFILE.key()).asInt().orElse(0);
        if (!RUNNER_PROFILE.opens(format)) {
            throw new SweepscopeException(document.source().file()
                    + (RUNNER_PROFILE.isNewer(format)
                            ? " is for a newer Sweepscope."
                            : " must have the line '" + RUNNER_PROFILE.line() + "'."));
        }
        for (YamlMap.Field field : root.fields()) {
            if (!KEYS.contains(field.name())) {
                throw new SweepscopeException(
                        field.key().span() + ": a runner profile has no setting " + field.name() + "."
                                + Words.nearest(field.name(), KEYS, 2)
                                        .map(near -> " Did you mean " + near + "?")
                                        .orElse(" It has " + Words.list(KEYS) + "."));
            }
        }
        return new ProfileFile(root).profile(name, home);
    }

    private SlurmProfile profile(String name, Home home) {
        String host = text("host", Kind.HOST, "");
        int timeout = UnreadableValue.integer(root.get("timeout"), "timeout", DEFAULT_TIMEOUT);
        if (timeout < 1) {
            throw new UnreadableValue(root.get("timeout"), "timeout", "a number of seconds above 0");
        }
        Connection connection = new Connection(
                host,
                ssh(),
                text("setup", Kind.TEXT, ""),
                text("srtctl", Kind.TEXT, "srtctl"),
                text("directory", Kind.PATH, ""),
                text("output", Kind.OUTPUT, ""),
                text(
                        "staging",
                        Kind.PATH,
                        host.isEmpty()
                                ? home.folder()
                                        .toAbsolutePath()
                                        .resolve("staging")
                                        .toString()
                                : "~/.sweepscope/staging"),
                onUnlessOff("preflight"),
                timeout);
        Site site = new Site(
                text("workspace", Kind.MOUNT, ""),
                text("cluster", Kind.TEXT, ""),
                table("mounts", Kind.MOUNT, Kind.MOUNT),
                table("variables", Kind.VARIABLE, Kind.TEXT),
                table("models", Kind.TEXT, Kind.TEXT),
                table("containers", Kind.TEXT, Kind.TEXT),
                table("fabric", Kind.TEXT, Kind.TEXT),
                onUnlessOff("telemetry"),
                new Allocation(
                        text("account", Kind.SLURM_NAME, ""),
                        text("partition", Kind.SLURM_NAME, ""),
                        text("time-limit", Kind.TIME, "")));
        return new SlurmProfile(name, connection, site);
    }

    private List<String> ssh() {
        YamlNode words = root.get("ssh");
        if (words.isSet() && words.items().isEmpty()) {
            throw new UnreadableValue(words, "ssh", "a list such as [ssh, -p, 2222]");
        }
        if (words.isSet() && !root.get("host").isSet()) {
            throw new UnreadableValue(words.span(), "ssh is set, but host is not");
        }
        return words.isSet()
                ? words.items().stream()
                        .map(word -> Kind.TEXT.of(word, "a word of ssh"))
                        .toList()
                : List.of("ssh");
    }

    private String text(String key, Kind kind, String whenUnset) {
        return root.get(key).isSet() ? kind.of(root.get(key), key) : whenUnset;
    }

    private boolean onUnlessOff(String key) {
        return !root.get(key).isSet() || UnreadableValue.flag(root.get(key), key);
    }

    /** A list is joined with commas, as upstream does with its fabric. */
    private Map<String, String> table(String key, Kind keys, Kind values) {
        YamlNode table = root.get(key);
        if (table.isSet() && !(table instanceof YamlMap)) {
            throw new UnreadableValue(table, key, "a mapping");
        }
        Map<String, String> pairs = new LinkedHashMap<>();
        for (YamlMap.Field field : table.fields()) {
            List<YamlNode> parts =
                    field.value() instanceof YamlList ? field.value().items() : List.of(field.value());
            pairs.put(
                    keys.of(field.key(), "a key of " + key),
                    parts.stream()
                            .map(part -> values.of(part, key + "." + field.name()))
                            .collect(Collectors.joining(",")));
        }
        return Collections.unmodifiableMap(pairs);
    }
}
