package org.sweepscope.model.core;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a benchmark sends. Results of different workloads are never comparable. */
public sealed interface Workload {
    Workload AGENTIC = new Agentic();

    /** {@code agentic}, {@code 8k1k}, or {@code 500_200} for lengths that are no multiples of 1024. */
    String id();

    /** The inverse of {@link #id()}. */
    static Optional<Workload> parse(String id) {
        String text = id.strip().toLowerCase(Locale.ROOT);
        if (text.equals(AGENTIC.id())) {
            return Optional.of(AGENTIC);
        }
        Matcher lengths = Pattern.compile("(\\d{1,6})k/?(\\d{1,6})k|(\\d{1,9})[_/x](\\d{1,9})")
                .matcher(text);
        if (!lengths.matches()) {
            return Optional.empty();
        }
        return Optional.of(
                lengths.group(1) != null
                        ? new FixedLength(
                                Integer.parseInt(lengths.group(1)) * 1024, Integer.parseInt(lengths.group(2)) * 1024)
                        : new FixedLength(Integer.parseInt(lengths.group(3)), Integer.parseInt(lengths.group(4))));
    }

    /** Replayed coding-agent conversations (AgentX). */
    record Agentic() implements Workload {
        @Override
        public String id() {
            return "agentic";
        }
    }

    /** Random prompts of a nominal input and output length. */
    record FixedLength(int isl, int osl) implements Workload {
        @Override
        public String id() {
            return isl % 1024 == 0 && osl % 1024 == 0 ? isl / 1024 + "k" + osl / 1024 + "k" : isl + "_" + osl;
        }
    }
}
