/** Reading from web services: time-outs, retries, redirects and gzip. */
@NullMarked
package org.sweepscope.model.core.http;

import org.jspecify.annotations.NullMarked;
