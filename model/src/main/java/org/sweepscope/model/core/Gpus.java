package org.sweepscope.model.core;

import java.util.Locale;

/** GPU names, which upstream derives from runner labels. */
public final class Gpus {
    private Gpus() {}

    /** {@code cluster:b300-nv}, {@code mi355x-amd_0} and {@code B200} give b300, mi355x and b200. */
    public static String key(String label) {
        String name = label.substring(label.lastIndexOf(':') + 1).strip().toLowerCase(Locale.ROOT);
        int end = name.indexOf('-');
        return (end < 0 ? name : name.substring(0, end)).strip();
    }
}
