package org.sweepscope.model.workspace;

/** The ways in which a worker is split, with the master field for each. */
public enum Dimension {
    TP("tp"),
    EP("ep"),
    PP("pp"),
    DCP("dcp-size"),
    PCP("pcp-size");

    private final String field;

    Dimension(String field) {
        this.field = field;
    }

    public String field() {
        return field;
    }
}
