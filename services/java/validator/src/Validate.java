import ca.uhn.fhir.context.FhirContext;
import ca.uhn.fhir.context.support.DefaultProfileValidationSupport;
import ca.uhn.fhir.validation.FhirValidator;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hl7.fhir.common.hapi.validation.support.CommonCodeSystemsTerminologyService;
import org.hl7.fhir.common.hapi.validation.support.InMemoryTerminologyServerValidationSupport;
import org.hl7.fhir.common.hapi.validation.support.SnapshotGeneratingValidationSupport;
import org.hl7.fhir.common.hapi.validation.support.ValidationSupportChain;
import org.hl7.fhir.common.hapi.validation.validator.FhirInstanceValidator;

/**
 * Validates NDJSON files against base R4, offline, and prints one JSON line per message.
 *
 * <p>The exit status says whether validation ran, not what it found.
 */
public final class Validate {
  private static final PrintStream MESSAGES =
      new PrintStream(System.out, true, StandardCharsets.UTF_8);

  /** Takes the paths of the files. */
  public static void main(String[] files) throws IOException {
    // Whatever the libraries print must not land between the messages.
    System.setOut(System.err);
    var validator = offlineValidator();
    for (String file : files) {
      try (var reader = Files.newBufferedReader(Path.of(file))) {
        int line = 1;
        for (String text; (text = reader.readLine()) != null; line++) {
          if (!text.isBlank()) {
            check(validator, text, file, line);
          }
        }
      }
    }
  }

  private static FhirValidator offlineValidator() {
    var context = FhirContext.forR4();
    var definitions =
        new ValidationSupportChain(
            new DefaultProfileValidationSupport(context),
            new CommonCodeSystemsTerminologyService(context),
            new InMemoryTerminologyServerValidationSupport(context),
            new SnapshotGeneratingValidationSupport(context));
    var rules = new FhirInstanceValidator(definitions);
    // Only the base definitions are at hand, so a profile such as US Core is no fault of the data.
    rules.setErrorForUnknownProfiles(false);
    return context.newValidator().registerValidatorModule(rules);
  }

  private static void check(FhirValidator validator, String resource, String file, int line) {
    try {
      for (var found : validator.validateWithResult(resource).getMessages()) {
        var severity = found.getSeverity().getCode();
        print(file, line, severity, found.getLocationString(), found.getMessage());
      }
    } catch (RuntimeException unreadable) {
      print(file, line, "fatal", null, unreadable.toString());
    }
  }

  private static void print(
      String file, int line, String severity, String location, String message) {
    MESSAGES.println(
        JsonNodeFactory.instance
            .objectNode()
            .put("file", file)
            .put("line", line)
            .put("severity", severity)
            .put("location", location == null ? "" : location)
            .put("message", message));
  }
}
