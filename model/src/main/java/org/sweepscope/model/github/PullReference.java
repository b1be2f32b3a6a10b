package org.sweepscope.model.github;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.SweepscopeException;

/**
 * A pull request as the user names it.
 *
 * @param repository null when only the number was given
 */
@Internal
public record PullReference(@Nullable Repository repository, int number) {
    private static final Pattern FORMS = Pattern.compile("#?(?<bare>[+-]?\\d{1,9})"
            + "|(?:https?://)?[^/\\s]+/(?<repository>[^/\\s]+/[^/\\s]+)/pull/(?<number>\\d{1,9})(?:[/?#]\\S*)?");

    public PullReference {
        if (number < 1) {
            throw new SweepscopeException("A pull request's number is 1 or more, not " + number + ".");
        }
    }

    /** From a number, or the address of any page of the pull request. */
    public static PullReference parse(String text) {
        Matcher form = FORMS.matcher(text.strip());
        if (!form.matches()) {
            // The text is not repeated: an address may hold a password.
            throw new SweepscopeException(
                    "Name a pull request by its number, or by an address like https://github.com/OWNER/NAME/pull/123.");
        }
        return form.group("bare") != null
                ? new PullReference(null, Integer.parseInt(form.group("bare")))
                : new PullReference(
                        Repository.parse(form.group("repository")).underCurrentName(),
                        Integer.parseInt(form.group("number")));
    }
}
