import ca.uhn.fhir.context.FhirContext;
import ca.uhn.fhir.parser.StrictErrorHandler;
import ca.uhn.fhir.rest.client.api.IGenericClient;
import ca.uhn.fhir.rest.server.exceptions.UnprocessableEntityException;
import org.hl7.fhir.r4.model.Bundle;
import org.hl7.fhir.r4.model.Encounter;
import org.hl7.fhir.r4.model.Observation;
import org.hl7.fhir.r4.model.Parameters;
import org.hl7.fhir.r4.model.Patient;
import org.hl7.fhir.r4.model.Reference;
import org.hl7.fhir.r4.model.ServiceRequest;

/** Uses a FHIR server through HAPI's client, parsing strictly. Prints a line for each result. */
public final class Tour {
  public static void main(String[] arguments) {
    FhirContext context = FhirContext.forR4().setParserErrorHandler(new StrictErrorHandler());
    IGenericClient client = context.newRestfulGenericClient(arguments[0]);
    Patient patient = client.read().resource(Patient.class).withId(arguments[1]).execute();
    String id = patient.getIdElement().toUnqualifiedVersionless().getValue();

    Bundle page = client.search().forResource(Observation.class)
        .where(Observation.PATIENT.hasId(id)).count(3).returnBundle(Bundle.class).execute();
    int paged = page.getEntry().size();
    while (page.getLink(Bundle.LINK_NEXT) != null) {
      page = client.loadPage().next(page).execute();
      paged += page.getEntry().size();
    }
    System.out.println("paged " + paged);

    Bundle visits = client.search().forResource(Encounter.class)
        .where(Encounter.PATIENT.hasId(id)).include(Encounter.INCLUDE_PATIENT)
        .returnBundle(Bundle.class).execute();
    Reference subject = ((Encounter) visits.getEntryFirstRep().getResource()).getSubject();
    System.out.println("included " + ((Patient) subject.getResource()).getIdPart());

    Bundle everything = client.operation().onInstance(id).named("$everything")
        .withNoParameters(Parameters.class).returnResourceType(Bundle.class).execute();
    System.out.println("everything " + everything.getEntry().size());

    ServiceRequest scan =
        (ServiceRequest) client.create().resource(order(id, "CT head")).execute().getResource();
    client.update().resource(scan.setStatus(ServiceRequest.ServiceRequestStatus.REVOKED)).execute();
    Bundle history = client.history().onInstance(scan.getIdElement().toUnqualifiedVersionless())
        .returnBundle(Bundle.class).execute();
    System.out.println("versions " + history.getEntry().size());

    Bundle transaction = new Bundle().setType(Bundle.BundleType.TRANSACTION);
    for (String name : new String[] {"ECG", "Troponin"}) {
      transaction.addEntry().setResource(order(id, name))
          .getRequest().setMethod(Bundle.HTTPVerb.POST).setUrl("ServiceRequest");
    }
    Bundle answer = client.transaction().withBundle(transaction).execute();
    System.out.println("transaction " + answer.getEntryFirstRep().getResponse().getStatus());

    try {
      client.create().resource(order(id, "troponen")).execute();
    } catch (UnprocessableEntityException refusal) {
      System.out.println("refused " + refusal.getMessage());
    }
  }

  private static ServiceRequest order(String patient, String name) {
    ServiceRequest order = new ServiceRequest()
        .setStatus(ServiceRequest.ServiceRequestStatus.ACTIVE)
        .setIntent(ServiceRequest.ServiceRequestIntent.ORDER)
        .setSubject(new Reference(patient));
    order.getCode().setText(name);
    return order;
  }
}
