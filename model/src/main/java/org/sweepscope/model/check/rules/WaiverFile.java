package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;

final class WaiverFile extends Rule {
    WaiverFile() {
        super(
                "waiver-file",
                Severity.ERROR,
                "Each item of `.sweepscope.yaml` names a rule that exists and gives a reason.",
                "The item has no effect.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        scope.waivers().problems().forEach(tally::add);
    }
}
