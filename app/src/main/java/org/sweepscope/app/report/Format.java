package org.sweepscope.app.report;

/** The ways to print a check. */
public enum Format {
    TEXT,
    JSON,
    SARIF,
    GITHUB,
    MARKDOWN;

    public String render(Outcome outcome) {
        return switch (this) {
            case TEXT -> TextReport.of(outcome);
            case JSON -> JsonReport.of(outcome).toPrettyString() + "\n";
            case SARIF -> SarifReport.of(outcome).toPrettyString() + "\n";
            case GITHUB -> GithubReport.of(outcome);
            case MARKDOWN -> MarkdownReport.of(outcome);
        };
    }
}
