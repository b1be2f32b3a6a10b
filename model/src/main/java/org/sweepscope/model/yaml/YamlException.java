package org.sweepscope.model.yaml;

import org.sweepscope.model.core.SweepscopeException;

/** Text that is not YAML, or an edit that cannot be made. */
public final class YamlException extends SweepscopeException {
    private static final long serialVersionUID = 1L;

    private final transient Span span;
    private final String problem;

    public YamlException(Span span, String problem) {
        super(span + ": " + problem);
        this.span = span;
        this.problem = problem;
    }

    public Span span() {
        return span;
    }

    /** The message without the place. */
    public String problem() {
        return problem;
    }
}
