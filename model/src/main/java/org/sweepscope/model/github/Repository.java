package org.sweepscope.model.github;

import org.sweepscope.model.core.SweepscopeException;

/** A repository on GitHub. Its parts are safe in a URL's path. */
public record Repository(String owner, String name) {
    public Repository {
        if (!owner.matches("[\\w-]+") || !name.matches("(?!\\.+$)[\\w.-]+")) {
            throw invalid(owner + "/" + name);
        }
    }

    /** From {@code owner/name}. */
    public static Repository parse(String text) {
        String[] parts = text.strip().split("/", -1);
        if (parts.length != 2) {
            throw invalid(text);
        }
        return new Repository(parts[0], parts[1]);
    }

    /** Upstream was InferenceMAX/InferenceMAX until February 2026, and older clones still have that as their remote. */
    public Repository underCurrentName() {
        return toString().equalsIgnoreCase("InferenceMAX/InferenceMAX")
                ? new Repository("SemiAnalysisAI", "InferenceX")
                : this;
    }

    private static SweepscopeException invalid(String text) {
        return new SweepscopeException("'" + text + "' is not a repository. Write it as OWNER/NAME.");
    }

    @Override
    public String toString() {
        return owner + "/" + name;
    }
}
