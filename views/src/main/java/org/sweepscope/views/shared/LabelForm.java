package org.sweepscope.views.shared;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Preview;

/**
 * A question about labels, with a preview of each answer.
 *
 * @param keys the labels offered, row by row
 * @param answersEach whether each scope gets an answer of its own; otherwise the user picks one scope
 * @param scopes what the answer may apply to; one scope is no choice
 * @param action labels the button that says yes
 */
public record LabelForm(
        String title, String advice, String action, List<List<String>> keys, List<Scope> scopes, boolean answersEach) {
    /** Stands for the values of a label that is not the same throughout a scope. */
    public static final String VARIES = "varies";

    public LabelForm(String title, String advice, String action, List<List<String>> keys, List<Scope> scopes) {
        this(title, advice, action, keys, scopes, false);
    }

    /**
     * What an answer applies to.
     *
     * @param detail what to know about it, in a line or two; may be empty
     * @param offered those of the form's labels that apply to it
     * @param asked those of them that are shown until the user wants all
     * @param current by label, what holds while its field is empty
     * @param preview throws {@link SweepscopeException} for labels that cannot be used
     * @param original what restoring brings back; empty where there is nothing to restore
     */
    public record Scope(
            String title,
            String detail,
            List<String> offered,
            List<String> asked,
            Map<String, String> current,
            Function<Labels, List<Line>> preview,
            String original) {
        public Scope(String title, Map<String, String> current, Function<Labels, List<Line>> preview, String original) {
            this(title, "", Labels.KEYS, Labels.KEYS, current, preview, original);
        }

        /** The labels asked for that have neither a value nor an answer. A TP also gives a GPU count. */
        List<String> lacking(Set<String> answered) {
            boolean laidOut = Stream.concat(answered.stream(), current.keySet().stream())
                    .anyMatch(key -> key.endsWith("tp") || key.endsWith("gpus"));
            return asked.stream()
                    .filter(key ->
                            !current.containsKey(key) && !answered.contains(key) && !(key.equals("gpus") && laidOut))
                    .toList();
        }

        /** What to know before saying yes to these labels, whose preview is {@code lines}; empty if nothing. */
        public String caution(Labels typed, List<Line> lines) {
            List<String> reasons = lines.stream()
                    .flatMap(line -> line.preview() instanceof Preview.Unusable unusable
                            ? Stream.of(unusable.reason())
                            : Stream.empty())
                    .toList();
            List<String> levelled = typed.values().keySet().stream()
                    .filter(key -> VARIES.equals(current.get(key)))
                    .toList();
            String skipped = reasons.isEmpty()
                    ? ""
                    : Words.count(reasons.size(), "file") + " would be skipped. The first: " + reasons.get(0) + ". ";
            return (skipped
                            + (levelled.isEmpty()
                                    ? ""
                                    : "These differ in " + Words.list(levelled)
                                            + ", and all would get what you typed."))
                    .strip();
        }
    }

    /** One file or point. */
    public record Line(String source, Preview preview) {}

    /** {@code scope}, the one shown last, and the keys of {@code typed} are indexes into {@link #scopes}. */
    public record Answer(int scope, Map<Integer, Labels> typed, boolean restore) {
        public Answer(int scope, Labels labels, boolean restore) {
            this(scope, Map.of(scope, labels), restore);
        }

        public Labels labels() {
            return typed.getOrDefault(scope, Labels.NONE);
        }
    }
}
