package org.sweepscope.model.results.labels;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.shapes.GpuLayout;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.upstream.UpstreamFacts.KnownEngine;
import org.sweepscope.model.upstream.UpstreamFacts.KnownServer;

/** The parallelism and the GPU count in the names along a path. Names that leave the count in doubt give neither. */
final class NamedLayout {
    private static final String PREFILL = "prefill-";
    private static final String DECODE = "decode-";
    private static final List<String> ROLES = List.of("", PREFILL, DECODE);

    /** A larger {@code pp} is the length of a prompt, as llama-bench writes it. */
    private static final int MAX_STAGES = 32;

    private static final String KEY = "(?:tp|dp|pp|ep|dep|tep|dcp|pcp|nw)";
    private static final String PART = "(?:" + KEY + "\\d+|dpa(?:true|false))";
    private static final String POOL = "((?:\\d+x)?" + PART + "(?:-" + PART + ")*)";
    private static final String ONE_SIZE = "((?:\\d+x)?(?:tp|dep|tep)\\d+)";
    static final String DP_ATTENTION = "(?:dpa|dp-?att(?:n|ention)|attn-?dp|attention-?dp|adp)";

    /** In order, they bring the ways in which people write sizes to the form {@code tp4-dp2-dpatrue}. */
    private static final List<Map.Entry<Pattern, String>> SPELLINGS = List.of(
            Map.entry(Pattern.compile("×"), "x"),
            Map.entry(Pattern.compile("[^a-z0-9]+"), "-"),
            Map.entry(Pattern.compile("(?<![a-z])([tdpe])(?:ensor|ata|ipeline|xpert)-?parallel(?:ism)?"), "$1p"),
            Map.entry(Pattern.compile("(?<![a-z])(" + KEY + ")-?size"), "$1"),
            Map.entry(Pattern.compile("(?<=p\\d{1,3})x?(?=" + KEY + "\\d|dpa|mtp)"), "-"),
            Map.entry(PathHints.word("(\\d{1,3})(" + KEY + ")"), "$2$1"),
            Map.entry(Pattern.compile("(?<![a-z0-9])((?:\\d+x|[pd])?" + KEY + ")-(?=\\d+(?![a-z0-9]))"), "$1"),
            Map.entry(PathHints.word("(\\d+x)-(" + KEY + "\\d+)"), "$1$2"),
            Map.entry(
                    PathHints.word(
                            "(?:(?:no|without|disable)-?#|#-?(?:false|off|0)|dp-?false)".replace("#", DP_ATTENTION)),
                    "dpafalse"),
            Map.entry(PathHints.word(DP_ATTENTION + "([2-9]|\\d\\d)"), "dp$1-dpatrue"),
            Map.entry(PathHints.word("(?:" + DP_ATTENTION + "(?:-?(?:true|on)|1)?|dp-?true)"), "dpatrue"),
            Map.entry(PathHints.word("(?:disagg-?(?:false|off)|non?-?disagg)"), "agg"));

    private static final Pattern SPLIT = PathHints.word("gpus-(\\d+)-ctx-(\\d+)-gen-(\\d+)");
    private static final Pattern TOTAL = PathHints.word("(?:num-?|n)?gpus-?(\\d+)");
    private static final Pattern COUNT = PathHints.word("(\\d+)-?gpus?");
    private static final Pattern MACHINE =
            PathHints.word("(?:(\\d+)-?x-?#|#-?x(\\d+))".replace("#", PathHints.ANY_GPU));
    private static final Pattern POOL_AFTER_EACH = PathHints.word("(\\d+)p-" + POOL + "-(\\d+)d-" + POOL);
    private static final Pattern POOLS_AFTER_BOTH =
            PathHints.word("(\\d+)p-?(\\d+)d-" + ONE_SIZE + "-" + ONE_SIZE + "(?!-" + PART + ")");
    private static final Pattern WORKERS = PathHints.word("(\\d+)-?(?:p|prefills?)-?(\\d+)-?(?:d|decodes?)");
    private static final Pattern ROLE =
            PathHints.word("(prefill|decode|ctx|gen|p(?=-|[td]e?p)|d(?=-|[td]e?p))-?" + POOL);
    private static final Pattern SIZE = PathHints.word("(?:(\\d+)x)?(" + KEY + ")(\\d+)");
    private static final Pattern FLAG = PathHints.word("dpa(true|false)");
    private static final Pattern AGGREGATED = PathHints.word("agg(?:regated)?");
    private static final Pattern DISAGGREGATED =
            PathHints.word("(?:disagg[a-z]*|pd|\\d+[pd]|p\\d+d\\d+|(?:ctx|gen)\\d\\d?)");
    private static final Pattern UNREAD = PathHints.word("(?:"
            + String.join(
                            "|",
                            "#-?(?:n?nodes?|replicas?|instances?|workers?|servers?|engines?)",
                            "(?:n?nodes|replicas?|instances|workers|servers|engines)-?#",
                            "(?:multi|dual|two)-?(?:nodes?|instances?|replicas?)",
                            "#[nx]|x#|#x[1-9]\\d?(?:x[a-z0-9]+)?",
                            "(?:cp|sp|etp|moetp)-?#",
                            "(?:\\d+x?)?" + KEY + "\\d+[a-z][a-z0-9]*",
                            "dp")
                    .replace("#", "(?:[2-9]|[1-9]\\d)")
            + ")");

    /** By role and key as they are written, such as {@code decode-dep}. */
    private final Map<String, Integer> sizes = new HashMap<>();

    private final Set<String> twofold = new LinkedHashSet<>();
    private final Set<String> unread = new LinkedHashSet<>();
    private String disaggregated = "";

    /** {@code doubt} is empty unless the names have a layout that is not used. */
    record Reading(Labels labels, String doubt) {}

    /** Takes lower-case names from the outermost to the file's own. */
    void add(String name) {
        Name own = new Name(name);
        boolean restated = own.said.entrySet().stream()
                .anyMatch(size -> !size.getValue().equals(sizes.getOrDefault(size.getKey(), size.getValue())));
        if (restated || (!twofold.isEmpty() && own.said.keySet().containsAll(twofold))) {
            // The outer name is then of a comparison, or of another deployment.
            sizes.keySet().removeIf(key -> !key.equals("machine"));
            twofold.clear();
        }
        sizes.putAll(own.said);
        twofold.addAll(own.twice);
        own.take(AGGREGATED, word -> disaggregated = "");
        own.take(DISAGGREGATED, word -> disaggregated = word.group());
        own.take(UNREAD, word -> unread.add(word.group()));
    }

    /** {@code framework} is empty where the path names none. */
    Reading read(String framework) {
        List<String> doubts = new ArrayList<>();
        Map<String, String> labels = new HashMap<>();
        twofold.forEach(key -> doubts.add("two values of " + key.replaceFirst("machine|count", "gpus")));
        ROLES.forEach(role -> putPool(role, framework, labels, doubts));
        unread.stream().filter(word -> !sizes.containsKey(word)).forEach(word -> doubts.add("'" + word + "'"));
        boolean roles = labels.keySet().stream().anyMatch(key -> key.startsWith(PREFILL) || key.startsWith(DECODE));
        if (!roles && !disaggregated.isEmpty()) {
            doubts.add("'" + disaggregated + "' without the size of each role");
        }
        int spanned =
                LabelledLayout.of(Labels.ofValid(labels)).map(GpuLayout::gpus).orElse(0);
        int total = size("gpus") > 0 ? size("gpus") : size("count") > 0 ? size("count") : size("machine");
        // A count beside a mere TP leaves room for several workers, but 8xH100 may be a node with idle GPUs.
        boolean fits = spanned == 0
                || total == spanned
                || (size("gpus") > 0 && total % spanned == 0 && !labels.containsKey("workers"));
        if (total > 0 && !fits && doubts.isEmpty()) {
            return doubtful(List.of(Words.count(total, "GPU") + " beside a parallelism that spans " + spanned));
        }
        if (!doubts.isEmpty()) {
            boolean counted = size("gpus") + size("count") > 0 && twofold.isEmpty();
            if (!counted) {
                return sizes.isEmpty() ? new Reading(Labels.NONE, "") : doubtful(doubts);
            }
            labels.keySet().removeIf(key -> !key.endsWith("gpus"));
        }
        labels.put("gpus", String.valueOf(total));
        return new Reading(Labels.ofValid(labels), "");
    }

    private static Reading doubtful(List<String> doubts) {
        return new Reading(Labels.NONE, "its path has " + Words.list(doubts) + ", so no GPU count is taken from it");
    }

    private int size(String key) {
        return sizes.getOrDefault(key, 0);
    }

    private void putPool(String role, String framework, Map<String, String> labels, List<String> doubts) {
        int wide = Math.max(size(role + "dep"), size(role + "tep"));
        long tp = size(role + "tp");
        long dp = size(role + "dp");
        long ep = size(role + "ep");
        long workers = size(role + "nw");
        boolean attention = size(role + "dpa") > 0 || size(role + "dep") > 0;
        if (wide > 0) {
            if ((tp > 1 && tp != wide)
                    || (dp > 1 && (dp != wide || !attention))
                    || size(role + "dep") + size(role + "tep") > wide) {
                doubts.add("another size beside " + (attention ? "dep" : "tep") + wide);
            }
            tp = wide;
            ep = wide;
        } else if (dp > 1 && (ep == Math.max(1, tp) * dp || (attention && tp == 1))) {
            // The experts span all data-parallel ranks, which makes them one worker.
            tp = Math.max(1, tp) * dp;
            attention = true;
        } else if (dp > 1 && tp > 1 && mayShareOrAdd(tp, dp, ep, attention, framework)) {
            doubts.add("tp" + tp + " and dp" + dp + ", which are " + tp + " GPUs with SGLang's DP attention and "
                    + tp * dp + " without");
        } else if (dp > 1 && !attention) {
            workers = Math.max(1, workers) * dp;
        }
        if (tp > 0 && ep > tp) {
            doubts.add("ep" + ep + ", which is wider than tp" + tp);
        }
        if (size(role + "pp") > MAX_STAGES) {
            doubts.add("'pp" + size(role + "pp") + "'");
        }
        Map<String, Long> found = new HashMap<>(Map.of("tp", tp, "ep", ep, "workers", workers));
        List.of("pp", "dcp", "pcp").forEach(key -> found.put(key, (long) size(role + key)));
        found.put("gpus", role.isEmpty() ? 0L : size(role + "gpus"));
        found.forEach((key, value) -> {
            if (value > 0) {
                labels.put(role + key, value.toString());
            }
        });
        if (attention || sizes.containsKey(role + "dpa")) {
            labels.put(role + "dp-attn", String.valueOf(attention));
        }
    }

    /** Data-parallel ranks add GPUs, except under the DP attention of some engines, which names often leave unsaid. */
    private static boolean mayShareOrAdd(long tp, long dp, long ep, boolean attention, String framework) {
        List<KnownServer> servers = UpstreamFacts.engines().stream()
                .filter(engine -> framework.endsWith(engine.label()))
                .map(KnownEngine::server)
                .toList();
        boolean canShare = tp % dp == 0 && servers.stream().noneMatch(KnownServer::dpAdds);
        return attention
                ? !canShare
                : canShare && (tp == dp || tp == ep || servers.stream().anyMatch(KnownServer::dpShares));
    }

    /** One name, from which each part is taken out as it is understood. */
    private static final class Name {
        private final Map<String, Integer> said = new HashMap<>();
        private final Set<String> twice = new LinkedHashSet<>();
        private String rest;

        Name(String name) {
            rest = name;
            SPELLINGS.forEach(rule -> rest = rule.getKey().matcher(rest).replaceAll(rule.getValue()));
            take(SPLIT, found -> {
                put("gpus", found.group(1));
                put(PREFILL + "gpus", found.group(2));
                put(DECODE + "gpus", found.group(3));
            });
            take(TOTAL, found -> put("gpus", found.group(1)));
            take(COUNT, found -> put("count", found.group(1)));
            take(MACHINE, found -> put("machine", found.group(found.group(1) != null ? 1 : 2)));
            take(POOL_AFTER_EACH, found -> putRoles(found.group(1), found.group(2), found.group(3), found.group(4)));
            take(POOLS_AFTER_BOTH, found -> putRoles(found.group(1), found.group(3), found.group(2), found.group(4)));
            take(WORKERS, found -> putRoles(found.group(1), "", found.group(2), ""));
            take(ROLE, found -> putSizes(found.group(1).matches("[pc].*") ? PREFILL : DECODE, found.group(2)));
            take(SIZE, found -> putSizes("", found.group()));
            take(FLAG, found -> putSizes("", found.group()));
        }

        void take(Pattern part, Consumer<MatchResult> use) {
            rest = part.matcher(rest).replaceAll(found -> {
                use.accept(found);
                return "/";
            });
        }

        private void putRoles(String prefills, String prefill, String decodes, String decode) {
            put(PREFILL + "nw", prefills);
            put(DECODE + "nw", decodes);
            putSizes(PREFILL, prefill);
            putSizes(DECODE, decode);
        }

        private void putSizes(String role, String text) {
            SIZE.matcher(text).results().forEach(size -> {
                put(role + size.group(2), size.group(3));
                if (size.group(1) != null) {
                    put(role + "nw", size.group(1));
                }
            });
            FLAG.matcher(text)
                    .results()
                    .forEach(flag -> put(role + "dpa", flag.group(1).equals("true") ? "1" : "0"));
        }

        /** A longer number is a date or an id. */
        private void put(String key, String digits) {
            if (digits.length() <= 5
                    && !said.computeIfAbsent(key, absent -> Integer.valueOf(digits))
                            .equals(Integer.valueOf(digits))) {
                twice.add(key);
            }
        }
    }
}
