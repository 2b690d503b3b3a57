import { serve } from '../threads/serve';
import { labJobs } from './jobs';

serve(labJobs());
